-- name: AddImport :one
INSERT INTO imports (user_id, file, contents, created_at) VALUES ($1, $2, $3, $4) RETURNING id;

-- name: PastImport :one
SELECT * FROM imports WHERE id = $1;

-- name: RecentImports :many
SELECT i.*, u.name AS importer FROM imports i JOIN users u ON u.id = i.user_id
WHERE i.user_id = @user_id OR CAST(@manages AS BOOLEAN) ORDER BY i.id DESC LIMIT CAST(@most AS BIGINT);

-- name: MarkImportUndone :exec
UPDATE imports SET undone_at = $2 WHERE id = $1;

-- name: ImportedRows :many
SELECT * FROM imported_rows ORDER BY subject;

-- name: SubjectsOfImport :many
SELECT subject FROM imported_rows WHERE import_id = $1 ORDER BY length(subject), subject;

-- name: AddImportedRow :exec
INSERT INTO imported_rows (subject, identity, details, import_id) VALUES ($1, $2, $3, $4);

-- name: ForgetImportedRow :exec
DELETE FROM imported_rows WHERE subject = $1;

-- name: AddImportedFactory :exec
INSERT INTO imported_factories (import_id, name_key, added, contact, phone, address) VALUES ($1, $2, $3, $4, $5, $6);

-- name: FactoriesOfImport :many
SELECT sqlc.embed(f), sqlc.embed(i) FROM imported_factories i JOIN factories f ON f.name_key = i.name_key
WHERE i.import_id = $1 ORDER BY f.id;

-- name: MarkCarriedIn :exec
UPDATE projects SET carried_in = TRUE WHERE id = $1;

-- name: LatestAction :one
SELECT action FROM history WHERE subject = $1 ORDER BY id DESC LIMIT 1;

-- name: InspirationIsUsed :one
-- These uses, like those of a project, leave no line in its history.
SELECT EXISTS (
    SELECT 1 FROM project_inspirations p WHERE p.inspiration_id = @id
    UNION ALL SELECT 1 FROM drafts d WHERE d.subject = @code);

-- name: ProjectIsUsed :one
SELECT EXISTS (
    SELECT 1 FROM ideas i WHERE i.project_id = CAST(@id AS BIGINT)
    UNION ALL SELECT 1 FROM figures f WHERE f.project_id = CAST(@id AS BIGINT)
    UNION ALL SELECT 1 FROM invitations y WHERE y.project_id = CAST(@id AS BIGINT)
    UNION ALL SELECT 1 FROM payments m WHERE m.project_id = CAST(@id AS BIGINT)
    UNION ALL SELECT 1 FROM project_notes n WHERE n.project_id = CAST(@id AS BIGINT)
    UNION ALL SELECT 1 FROM reminders r WHERE r.project_id = CAST(@id AS BIGINT)
    UNION ALL SELECT 1 FROM plans p WHERE p.project_id = CAST(@id AS BIGINT)
    UNION ALL SELECT 1 FROM chain_tasks t WHERE t.project_id = CAST(@id AS BIGINT)
    UNION ALL SELECT 1 FROM drafts d WHERE d.subject = @code);

-- name: FactoryIsUsed :one
SELECT EXISTS (
    SELECT 1 FROM sample_tasks t WHERE t.factory_id = @id
    UNION ALL SELECT 1 FROM invitations y WHERE y.factory_id = @id
    UNION ALL SELECT 1 FROM payments m WHERE m.factory_id = @id
    UNION ALL SELECT 1 FROM sign_off_requests s WHERE s.factory_id = @id
    UNION ALL SELECT 1 FROM short_names n WHERE n.factory_id = @id
    UNION ALL SELECT 1 FROM factories f WHERE f.id = @id AND (f.archived OR f.break_from <> '')
    UNION ALL SELECT 1 FROM quotes q WHERE q.factory_id = @id);

-- name: EraseFactory :exec
DELETE FROM factories WHERE id = $1;

-- name: FactoryCalled :one
SELECT f.* FROM factories f
WHERE f.name_key = @name_key OR f.id IN (SELECT s.factory_id FROM short_names s WHERE s.name_key = @name_key);

-- name: RenameFactory :exec
UPDATE factories SET name = $2, name_key = $3 WHERE id = $1;

-- name: ArchiveFactory :exec
UPDATE factories SET archived = $2 WHERE id = $1;

-- name: SetFactoryBreak :exec
UPDATE factories SET break_from = $2, break_until = $3 WHERE id = $1;

-- name: ShortNames :many
SELECT * FROM short_names ORDER BY name_key;

-- name: AddShortName :exec
INSERT INTO short_names (name_key, name, factory_id) VALUES ($1, $2, $3);

-- name: DeleteShortName :execrows
DELETE FROM short_names WHERE name_key = $1 AND factory_id = $2;

-- name: OpenTasksAt :many
SELECT * FROM sample_tasks WHERE factory_id = $1 AND status = 'open' ORDER BY id;

-- name: MarkQuotesMerged :exec
UPDATE quotes SET merged_from = factory_id WHERE factory_id = $1 AND merged_from = 0;

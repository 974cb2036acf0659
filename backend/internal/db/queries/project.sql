-- name: AddProject :one
INSERT INTO projects (title, description, stage, private, carried_in, launch, owner_id, created_at, moved_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $8) RETURNING id;

-- name: VisibleProject :one
SELECT p.* FROM projects p WHERE p.id = @id AND (
    NOT p.private OR CAST(@manages AS BOOLEAN) OR p.owner_id = @user_id OR EXISTS (
        SELECT 1 FROM project_members m WHERE m.project_id = p.id AND m.user_id = @user_id
            AND (NOT m.as_approver OR CAST(@approves AS BOOLEAN))));

-- name: VisibleProjects :many
SELECT sqlc.embed(p), u.name AS owner,
    CAST(COALESCE(
        (SELECT c.asset_id FROM concepts c WHERE c.project_id = p.id AND c.selected),
        (SELECT MIN(c.asset_id) FROM concepts c WHERE c.project_id = p.id AND c.verdict <> 'dropped'),
        (SELECT MIN(a.id) FROM attachments t JOIN assets a ON a.id = t.asset_id
            WHERE t.subject = 'P-' || p.id AND t.slot = 'reference' AND t.removed_at = 0 AND a.small_hash <> ''),
        0) AS BIGINT) AS cover_id,
    CAST(COALESCE((SELECT MIN(r.due) FROM rounds r
        WHERE r.project_id = p.id AND r.status = 'making' AND NOT r.superseded AND r.due <> ''), '') AS TEXT) AS due,
    CAST(COALESCE((SELECT MAX(r.number) FROM rounds r JOIN sample_tasks s ON s.id = r.task_id
        WHERE r.project_id = p.id AND s.status = 'open'), 0) AS BIGINT) AS round,
    (SELECT COUNT(*) FROM rounds r WHERE r.project_id = p.id AND r.status = 'making' AND NOT r.superseded) AS making,
    (SELECT COUNT(*) FROM rounds r WHERE r.project_id = p.id AND r.status = 'received' AND NOT r.superseded) AS received,
    (SELECT COUNT(*) FROM revisions v JOIN sample_tasks s ON s.id = v.task_id
        WHERE v.project_id = p.id AND s.status = 'open' AND v.blocking AND v.deleted_at = 0
            AND v.status IN ('open', 'reported_fixed')) AS blockers,
    (SELECT COUNT(*) FROM briefs b WHERE b.project_id = p.id AND b.confirmed_at = 0 AND NOT b.discarded) AS drafts,
    (SELECT COUNT(*) FROM briefs b WHERE b.project_id = p.id) AS briefs
FROM projects p JOIN users u ON u.id = p.owner_id
WHERE (CAST(@closed_too AS BOOLEAN) OR p.stage NOT IN ('approved', 'cancelled')) AND (
    NOT p.private OR CAST(@manages AS BOOLEAN) OR p.owner_id = @user_id OR EXISTS (
        SELECT 1 FROM project_members m WHERE m.project_id = p.id AND m.user_id = @user_id
            AND (NOT m.as_approver OR CAST(@approves AS BOOLEAN))))
ORDER BY p.id DESC;

-- name: MoveProject :exec
UPDATE projects SET stage = $2, held_from = $3, moved_at = $4 WHERE id = $1;

-- name: UpdateProject :exec
UPDATE projects SET title = $2, description = $3, private = $4, launch = $5, chat_id = $6, owner_id = $7
WHERE id = $1;

-- name: OpenProjectsOwnedBy :many
SELECT id FROM projects WHERE owner_id = $1 AND stage NOT IN ('approved', 'cancelled') ORDER BY id;

-- name: AddMember :exec
INSERT INTO project_members (project_id, user_id, as_approver) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING;

-- name: RemoveMember :exec
DELETE FROM project_members WHERE project_id = $1 AND user_id = $2 AND NOT as_approver;

-- name: Members :many
SELECT user_id FROM project_members WHERE project_id = $1 AND NOT as_approver ORDER BY user_id;

-- name: ShareMemberships :exec
INSERT INTO project_members (project_id, user_id, as_approver)
SELECT m.project_id, CAST(@successor AS BIGINT), FALSE FROM project_members m WHERE m.user_id = @leaver AND NOT m.as_approver
ON CONFLICT DO NOTHING;

-- name: AddProjectInspiration :exec
INSERT INTO project_inspirations (project_id, inspiration_id) VALUES ($1, $2) ON CONFLICT DO NOTHING;

-- name: ProjectInspirations :many
SELECT inspiration_id FROM project_inspirations WHERE project_id = $1 ORDER BY inspiration_id;

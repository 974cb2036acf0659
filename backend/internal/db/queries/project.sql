-- name: AddProject :one
INSERT INTO projects (title, description, stage, private, carried_in, launch, owner_id, created_at, moved_at, kind)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $8, $9) RETURNING id;

-- name: VisibleProject :one
SELECT p.* FROM projects p WHERE p.id = @id AND (
    NOT p.private OR CAST(@manages AS BOOLEAN) OR p.owner_id = @user_id OR EXISTS (
        SELECT 1 FROM project_members m WHERE m.project_id = p.id AND m.user_id = @user_id
            AND (NOT m.as_approver OR CAST(@approves AS BOOLEAN))));

-- name: VisibleProjects :many
SELECT p.* FROM board_entries e JOIN projects p ON p.id = e.project_id
WHERE (CAST(@key AS TEXT) = '' OR replace(e.title_key, CAST(@key AS TEXT), '') <> e.title_key) AND (
    NOT p.private OR CAST(@manages AS BOOLEAN) OR p.owner_id = @user_id OR EXISTS (
        SELECT 1 FROM project_members m WHERE m.project_id = p.id AND m.user_id = @user_id
            AND (NOT m.as_approver OR CAST(@approves AS BOOLEAN))))
ORDER BY e.project_id DESC;

-- name: OpenProjectsOfChat :many
SELECT id FROM projects WHERE chat_id = $1 AND stage NOT IN ('approved', 'cancelled') ORDER BY id DESC;

-- name: MoveProject :exec
UPDATE projects SET stage = $2, held_from = $3, moved_at = $4 WHERE id = $1;

-- name: UpdateProject :exec
UPDATE projects SET title = $2, description = $3, private = $4, launch = $5, chat_id = $6, owner_id = $7, kind = $8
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

-- name: StageChanges :many
SELECT subject, from_stage, to_stage, created_at FROM history WHERE to_stage <> '' ORDER BY id;

-- name: StageChangesBetween :many
SELECT subject, from_stage, to_stage FROM history WHERE to_stage <> '' AND created_at >= @first AND created_at < @after_last ORDER BY id;

-- name: RoundsByFactory :many
SELECT r.project_id, r.task_id, r.agreed_due, r.agreed_at, r.superseded_at, r.received_at, f.name AS factory
FROM rounds r JOIN sample_tasks s ON s.id = r.task_id JOIN factories f ON f.id = s.factory_id ORDER BY f.id, r.id;

-- name: QuotedSampleFees :many
SELECT q.project_id, q.sample_fee, f.name AS factory FROM quotes q JOIN factories f ON f.id = q.factory_id
WHERE EXISTS (SELECT 1 FROM sample_tasks s WHERE s.project_id = q.project_id AND s.factory_id = q.factory_id)
    AND q.id = (SELECT MAX(x.id) FROM quotes x
        WHERE x.project_id = q.project_id AND x.factory_id = q.factory_id AND x.deleted_at = 0
            AND (x.sample_fee IS NOT NULL OR x.cleared LIKE '%"sample_fee"%'));

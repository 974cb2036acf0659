-- name: ProjectNames :many
SELECT p.id, p.title, p.stage, p.kind, p.private FROM projects p
WHERE (p.stage NOT IN ('approved', 'cancelled') OR p.moved_at > @closed_since) AND (
    NOT p.private OR CAST(@manages AS BOOLEAN) OR p.owner_id = @user_id OR EXISTS (
        SELECT 1 FROM project_members m WHERE m.project_id = p.id AND m.user_id = @user_id
            AND (NOT m.as_approver OR CAST(@approves AS BOOLEAN))))
ORDER BY p.id DESC;

-- name: OpenTaskNames :many
SELECT t.id, t.project_id, f.name FROM sample_tasks t JOIN factories f ON f.id = t.factory_id
WHERE t.status = 'open' ORDER BY t.id;

-- name: RevisionNames :many
SELECT r.id, r.project_id, r.body FROM revisions r JOIN sample_tasks t ON t.id = r.task_id
WHERE t.status = 'open' AND r.deleted_at = 0 ORDER BY r.id;

-- name: InspirationNames :many
SELECT id, title FROM inspirations WHERE deleted_at = 0 ORDER BY id DESC LIMIT 2000;

-- name: AddProjectNote :one
INSERT INTO project_notes (project_id, author_id, author, body, created_at) VALUES ($1, $2, $3, $4, $5) RETURNING *;

-- name: ProjectNotes :many
SELECT * FROM project_notes WHERE project_id = $1 ORDER BY id;

-- name: SetProjectNoteDeleted :exec
UPDATE project_notes SET deleted_at = $2 WHERE id = $1;

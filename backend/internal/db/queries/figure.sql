-- name: Figures :many
SELECT * FROM figures WHERE project_id = $1 AND removed_at = 0 ORDER BY id;

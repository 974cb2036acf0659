-- name: Payments :many
SELECT * FROM payments WHERE project_id = $1 ORDER BY id;

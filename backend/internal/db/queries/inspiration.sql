-- name: AddInspiration :one
INSERT INTO inspirations (title, note, url, tags, search_text, author_id, author, created_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING *;

-- name: Inspiration :one
SELECT * FROM inspirations WHERE id = $1;

-- name: UpdateInspiration :exec
UPDATE inspirations SET title = $2, note = $3, url = $4, tags = $5, verdict = $6, remark = $7, search_text = $8,
    deleted_at = $9
WHERE id = $1;

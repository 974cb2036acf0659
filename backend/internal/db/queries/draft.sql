-- name: StoreDraft :one
INSERT INTO drafts (kind, subject, version, caller, author, words, model, fallback, content, prices, created_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) RETURNING *;

-- name: StoredDraft :one
SELECT * FROM drafts WHERE id = $1;

-- name: LatestDrafts :many
SELECT * FROM drafts WHERE subject = sqlc.arg(subject) AND (kind = sqlc.arg(kind) OR sqlc.arg(kind) = '') ORDER BY id DESC LIMIT 20;

-- name: SetDraftContent :exec
UPDATE drafts SET content = $2 WHERE id = $1;

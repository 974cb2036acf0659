-- name: AddPageLink :one
INSERT INTO page_links (page, subject, creator, created_at, expires_at) VALUES ($1, $2, $3, $4, $5) RETURNING *;

-- name: PageLink :one
SELECT * FROM page_links WHERE id = $1;

-- name: RevokePageLink :exec
UPDATE page_links SET revoked_at = $2 WHERE id = $1;

-- name: AddPageLink :one
INSERT INTO page_links (page, subject, task, creator, created_at, expires_at) VALUES ($1, $2, $3, $4, $5, $6) RETURNING *;

-- name: PageLink :one
SELECT * FROM page_links WHERE id = $1;

-- name: GuestLink :one
SELECT * FROM page_links WHERE task = $1 AND task <> '' AND revoked_at = 0;

-- name: GuestLinks :many
SELECT * FROM page_links WHERE subject = $1 AND task <> '' AND revoked_at = 0;

-- name: GuestLinksMadeBy :many
-- The factory is empty when the link's task has closed.
SELECT sqlc.embed(l), CAST(COALESCE(f.name, '') AS TEXT) AS factory FROM page_links l
LEFT JOIN sample_tasks t ON 'S-' || t.id = l.task AND t.status = 'open'
LEFT JOIN factories f ON f.id = t.factory_id
WHERE l.creator = $1 AND l.task <> '' AND l.revoked_at = 0 ORDER BY l.subject, l.id;

-- name: LiveLinks :many
SELECT sqlc.embed(l), CAST(COALESCE(u.name, '') AS TEXT) AS creator_name, CAST(COALESCE(f.name, '') AS TEXT) AS factory
FROM page_links l
LEFT JOIN users u ON 'user:' || u.id = l.creator
LEFT JOIN sample_tasks t ON 'S-' || t.id = l.task
LEFT JOIN factories f ON f.id = t.factory_id
WHERE l.revoked_at = 0 AND l.id < @before AND (l.expires_at > @now OR t.status = 'open')
    AND (l.task <> '' OR NOT CAST(@guests_only AS BOOLEAN))
ORDER BY l.id DESC LIMIT CAST(@most AS BIGINT);

-- name: RevokePageLink :exec
UPDATE page_links SET revoked_at = $2 WHERE id = $1;

-- name: RevokeMembersLinks :exec
UPDATE page_links SET revoked_at = $1 WHERE task = '' AND revoked_at = 0;

-- name: AddPageLink :one
INSERT INTO page_links (page, subject, task, creator, created_at, expires_at) VALUES ($1, $2, $3, $4, $5, $6) RETURNING *;

-- name: PageLink :one
SELECT * FROM page_links WHERE id = $1;

-- name: GuestLink :one
SELECT * FROM page_links WHERE task = $1 AND task <> '' AND revoked_at = 0;

-- name: GuestLinks :many
SELECT * FROM page_links WHERE subject = $1 AND task <> '' AND revoked_at = 0;

-- name: GuestLinksMadeBy :many
-- The guest is empty when the link's task or invitation has ended.
SELECT sqlc.embed(l), CAST(COALESCE(f.name, i.name, '') AS TEXT) AS guest FROM page_links l
LEFT JOIN sample_tasks t ON 'S-' || t.id = l.task AND t.status = 'open'
LEFT JOIN invitations i ON 'Y-' || i.id = l.task AND i.ended_at = 0
LEFT JOIN factories f ON f.id = COALESCE(t.factory_id, i.factory_id)
WHERE l.creator = $1 AND l.task <> '' AND l.revoked_at = 0 ORDER BY l.subject, l.id;

-- name: LiveLinks :many
SELECT sqlc.embed(l), CAST(COALESCE(u.name, '') AS TEXT) AS creator_name, CAST(COALESCE(f.name, '') AS TEXT) AS factory,
    CAST(COALESCE(i.name, '') AS TEXT) AS invited
FROM page_links l
LEFT JOIN users u ON 'user:' || u.id = l.creator
LEFT JOIN sample_tasks t ON 'S-' || t.id = l.task
LEFT JOIN invitations i ON 'Y-' || i.id = l.task
LEFT JOIN factories f ON f.id = COALESCE(t.factory_id, i.factory_id)
WHERE l.revoked_at = 0 AND l.id < @before AND (l.expires_at > @now OR t.status = 'open' OR i.ended_at = 0)
    AND (l.task <> '' OR NOT CAST(@guests_only AS BOOLEAN))
ORDER BY l.id DESC LIMIT CAST(@most AS BIGINT);

-- name: RevokeGuestLink :exec
UPDATE page_links SET revoked_at = $2 WHERE task = $1 AND task <> '' AND revoked_at = 0;

-- name: RedirectGuestLink :execrows
UPDATE page_links SET task = @new_task, page = @page WHERE task = @old_task AND task <> '' AND revoked_at = 0;

-- name: RevokePageLink :exec
UPDATE page_links SET revoked_at = $2 WHERE id = $1;

-- name: RevokeMembersLinks :exec
UPDATE page_links SET revoked_at = $1 WHERE task = '' AND revoked_at = 0;

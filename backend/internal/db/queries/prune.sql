-- name: PrunePageLinks :exec
DELETE FROM page_links WHERE (expires_at <> 0 AND expires_at < $1) OR (revoked_at <> 0 AND revoked_at < $1);

-- name: PruneOneTimeCodes :exec
DELETE FROM one_time_codes WHERE expires_at < $1;

-- name: PruneNotices :exec
-- A notice with a key stays, or its occasion would be announced again. A digest's occasion is one day, and a weekly card's too.
DELETE FROM notices WHERE status <> 'pending' AND settled_at < $1 AND (once_key = '' OR kind IN ('digest', 'weekly'));

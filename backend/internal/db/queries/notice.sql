-- name: AddNotice :execrows
INSERT INTO notices (user_id, chat_id, kind, subject, page, body, confirmation, once_key, created_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING;

-- name: PendingNotices :many
SELECT * FROM notices WHERE status = 'pending' AND (user_id = $1 OR chat_id = $2 AND chat_id <> '') ORDER BY id;

-- name: ClaimNotice :exec
UPDATE notices SET batch = $2, courier = $3, claimed_at = $4 WHERE id = $1;

-- name: SettleNotice :exec
UPDATE notices SET status = $2, failure = $3, settled_at = $4 WHERE id = $1 AND status = 'pending';

-- name: SkipPendingNotices :exec
UPDATE notices SET status = 'skipped', failure = $1, settled_at = $2 WHERE status = 'pending';

-- name: Notices :many
SELECT sqlc.embed(notices), COALESCE(users.name, '') AS recipient FROM notices LEFT JOIN users ON users.id = notices.user_id
WHERE notices.status = @status OR @status = '' ORDER BY notices.id DESC LIMIT CAST(@most AS BIGINT);

-- name: CountFeishuCalls :exec
INSERT INTO feishu_usage (month, calls, refused) VALUES ($1, $2, $3)
ON CONFLICT (month) DO UPDATE SET calls = feishu_usage.calls + excluded.calls, refused = excluded.refused;

-- name: FeishuUsage :one
SELECT * FROM feishu_usage WHERE month = $1;

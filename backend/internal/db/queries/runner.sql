-- name: Receipt :one
SELECT * FROM receipts WHERE caller = $1 AND action = $2 AND request_key = $3;

-- name: SaveReceipt :exec
INSERT INTO receipts (caller, action, request_key, input_hash, reply, created_at) VALUES ($1, $2, $3, $4, $5, $6)
ON CONFLICT (caller, action, request_key) DO UPDATE SET reply = excluded.reply, created_at = excluded.created_at;

-- name: PruneReceipts :exec
DELETE FROM receipts WHERE created_at < $1;

-- name: AddConfirmation :exec
INSERT INTO confirmations (id, user_id, action, input, summary, subject, version, expires_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8);

-- name: Confirmation :one
SELECT * FROM confirmations WHERE id = $1;

-- name: SettleConfirmation :exec
UPDATE confirmations SET settled_at = $2 WHERE id = $1;

-- name: PruneConfirmations :exec
DELETE FROM confirmations WHERE expires_at < $1;

-- name: AddHistory :exec
INSERT INTO history (subject, topic, actor, action, summary, from_stage, to_stage, created_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8);

-- name: HistorySince :many
SELECT * FROM history WHERE subject = $1 AND id > $2 ORDER BY id;

-- name: Version :one
SELECT CAST(COALESCE(MAX(id), 0) AS BIGINT) FROM history WHERE subject = $1;

-- name: AddAudit :exec
INSERT INTO audit_log (user_id, actor, via, action, subject, input, summary, created_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8);

-- name: AuditBefore :many
SELECT * FROM audit_log WHERE id < @before AND (subject = @subject OR @subject = '')
ORDER BY id DESC LIMIT CAST(@most AS BIGINT);

-- name: AddSigningKey :exec
INSERT INTO signing_keys (id, secret) VALUES ($1, $2) ON CONFLICT DO NOTHING;

-- name: SigningKey :one
SELECT secret FROM signing_keys WHERE id = $1;

-- name: FirstAnswer :one
SELECT * FROM receipts WHERE caller = $1 AND action = $2 AND request_key = $3;

-- name: SaveFirstAnswer :exec
INSERT INTO receipts (caller, action, request_key, input_hash, reply, created_at, audit_id)
VALUES ($1, $2, $3, $4, $5, $6, (SELECT COALESCE(MAX(id), 0) FROM audit_log))
ON CONFLICT (caller, action, request_key)
DO UPDATE SET reply = excluded.reply, created_at = excluded.created_at, audit_id = excluded.audit_id;

-- name: PruneFirstAnswers :exec
DELETE FROM receipts WHERE created_at < $1;

-- name: AddConfirmation :exec
INSERT INTO confirmations (id, user_id, agent, proposal, action, input, summary, subject, version, expires_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10);

-- name: PendingConfirmations :many
SELECT * FROM confirmations WHERE expires_at > $1 AND agent = $2 AND action = $3 AND status = 'pending';

-- name: Confirmation :one
SELECT * FROM confirmations WHERE id = $1;

-- name: SettleConfirmation :exec
UPDATE confirmations SET status = $2, answer = $3, subject = $4 WHERE id = $1;

-- name: DeclineConfirmationsOf :exec
UPDATE confirmations SET status = 'declined' WHERE user_id = $1 AND status = 'pending';

-- name: PruneConfirmations :exec
DELETE FROM confirmations WHERE expires_at < $1;

-- name: AddHistory :exec
INSERT INTO history (subject, topic, actor, action, summary, from_stage, to_stage, created_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8);

-- name: HistorySince :many
SELECT * FROM history WHERE subject = $1 AND id > $2 ORDER BY id;

-- name: Version :one
-- Without the cast of its parameter, SQLite would plan this query anew at every call.
SELECT CAST(COALESCE(MAX(id), 0) AS BIGINT) FROM history WHERE subject = CAST(@subject AS TEXT);

-- name: AddAudit :one
INSERT INTO audit_log (user_id, actor, via, action, subject, input, summary, created_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING id;

-- name: AddAuditSubject :exec
INSERT INTO audit_subjects (subject, audit_id) VALUES ($1, $2);

-- name: AuditedSince :one
SELECT EXISTS (SELECT 1 FROM audit_log WHERE id > $1 AND subject = $2);

-- name: AuditBefore :many
-- Earlier releases logged each link behind a button. Those entries show only in the studio's whole log.
SELECT a.* FROM audit_log a WHERE a.id < @before AND (
    a.subject = @subject AND NOT (a.action IN ('create_action_page_link', 'renew_page_link') AND a.via IN ('chat', 'page'))
    OR a.id IN (SELECT s.audit_id FROM audit_subjects s WHERE s.subject = @subject)
    OR @subject = '')
ORDER BY a.id DESC LIMIT CAST(@most AS BIGINT);

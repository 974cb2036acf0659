-- name: AddToInbox :execrows
INSERT INTO inbox (message_id, group_id, open_id, body, received_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING;

-- name: Unanswered :many
SELECT * FROM inbox WHERE group_id = $1 AND open_id = $2 AND NOT answered ORDER BY id LIMIT 100;

-- name: MarkAnswered :exec
UPDATE inbox SET answered = NOT recalled, attachments = $2 WHERE message_id = $1;

-- name: MarkRecalled :one
INSERT INTO inbox (message_id, group_id, open_id, body, answered, recalled, received_at)
VALUES ($1, '', '', '{}', TRUE, TRUE, $2)
ON CONFLICT (message_id) DO UPDATE SET recalled = TRUE, answered = FALSE WHERE NOT inbox.recalled
RETURNING group_id, open_id;

-- name: ForgetMessage :exec
UPDATE inbox SET answered = TRUE, body = '{}', attachments = '{}' WHERE message_id = $1;

-- name: InboxMessage :one
SELECT * FROM inbox WHERE message_id = $1;

-- name: PruneInbox :exec
DELETE FROM inbox WHERE answered AND received_at < $1;

-- name: AppointWorker :execrows
INSERT INTO conversations (group_id, open_id, worker, beat_at) VALUES (@group_id, @open_id, @worker, @beat_at)
ON CONFLICT (group_id, open_id) DO UPDATE SET worker = excluded.worker, beat_at = excluded.beat_at
WHERE conversations.worker = '' OR conversations.beat_at < excluded.beat_at - CAST(@lease_millis AS BIGINT);

-- name: WorkersConversation :one
SELECT * FROM conversations WHERE group_id = $1 AND open_id = $2 AND worker = $3;

-- name: Beat :exec
UPDATE conversations SET beat_at = $3 WHERE group_id = $1 AND open_id = $2;

-- name: DismissWorker :exec
UPDATE conversations SET worker = '' WHERE group_id = $1 AND open_id = $2;

-- name: SetFailures :exec
UPDATE conversations SET failures = $3 WHERE group_id = $1 AND open_id = $2;

-- name: MarkGreeted :exec
UPDATE conversations SET greeted = TRUE WHERE group_id = $1 AND open_id = $2;

-- name: CountUnanswered :one
SELECT COUNT(*) AS messages, CAST(COALESCE(MIN(received_at), 0) AS BIGINT) AS oldest_millis FROM inbox WHERE NOT answered;

-- name: KeepDirectChat :exec
INSERT INTO direct_chats (open_id, chat_id) VALUES ($1, $2)
ON CONFLICT (open_id) DO UPDATE SET chat_id = excluded.chat_id WHERE direct_chats.chat_id <> excluded.chat_id;

-- name: DirectChat :one
SELECT chat_id FROM direct_chats WHERE open_id = $1;

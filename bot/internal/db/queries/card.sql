-- name: AddCard :exec
INSERT INTO cards (card_key, group_id, open_id, reply_to, in_thread, thread_root, news, awaits, subject, body, touched_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT DO NOTHING;

-- name: Card :one
SELECT * FROM cards WHERE card_key = $1;

-- name: CardByMessage :one
SELECT * FROM cards WHERE message_id = $1;

-- name: QueuedReplies :many
SELECT * FROM cards WHERE group_id = $1 AND open_id = $2 AND status = 'queued' AND NOT news ORDER BY id LIMIT 1;

-- name: MarkSent :exec
UPDATE cards SET status = 'sent', message_id = $2, sent_at = $3 WHERE card_key = $1;

-- name: MarkUnseen :exec
UPDATE cards SET status = 'failed' WHERE card_key = $1;

-- name: UnseenDirectCards :many
SELECT card_key FROM cards
WHERE group_id = '' AND open_id = $1 AND touched_at > $2 AND status = 'failed' AND reply_to = '' AND NOT news ORDER BY id;

-- name: ReviseCard :execrows
UPDATE cards SET open_id = $3, news = $4, subject = $5, body = $6, touched_at = $7, awaits = '', revision = revision + 1
WHERE card_key = $1 AND revision = $2;

-- name: RecentCards :many
SELECT * FROM cards WHERE group_id = $1 AND (open_id = $2 OR open_id = '') AND touched_at > $3 AND status <> 'failed'
ORDER BY touched_at DESC, id DESC LIMIT 30;

-- name: RepliesSince :many
SELECT * FROM cards WHERE group_id IN (@group_id, '') AND open_id = @open_id AND touched_at > @since AND NOT news;

-- name: AwaitingCards :many
SELECT * FROM cards WHERE subject = $1 AND awaits <> '' AND status = 'sent' ORDER BY id;

-- name: PruneCards :exec
DELETE FROM cards WHERE touched_at < $1;

-- name: ImageKey :one
SELECT image_key FROM card_images WHERE app_id = $1 AND asset = $2;

-- name: AddImageKey :exec
INSERT INTO card_images (app_id, asset, image_key) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING;

-- name: ForgetImageKey :exec
DELETE FROM card_images WHERE app_id = $1 AND asset = $2;

-- name: AwaitedSubjects :many
SELECT DISTINCT subject FROM cards WHERE awaits <> '' AND status = 'sent' ORDER BY subject;

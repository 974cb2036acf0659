-- name: AddReminder :one
INSERT INTO reminders (user_id, project_id, body, due_at) VALUES ($1, $2, $3, $4) RETURNING *;

-- name: Reminder :one
SELECT * FROM reminders WHERE id = $1;

-- name: PendingReminders :many
SELECT * FROM reminders WHERE user_id = $1 AND status = 'pending' ORDER BY due_at, id;

-- name: DueReminders :many
SELECT * FROM reminders WHERE status = 'pending' AND due_at <= $1 ORDER BY due_at, id;

-- name: SettleReminder :execrows
UPDATE reminders SET status = $2 WHERE id = $1 AND status = 'pending';

-- name: CountUnanswered :one
SELECT COUNT(*) AS messages, CAST(COALESCE(MIN(received_at), 0) AS BIGINT) AS oldest_millis FROM inbox WHERE NOT answered;

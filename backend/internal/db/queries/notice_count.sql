-- name: CountNotices :many
SELECT status, COUNT(*) AS notices FROM notices GROUP BY status;

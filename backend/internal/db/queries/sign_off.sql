-- name: SignOffRequests :many
SELECT * FROM sign_off_requests WHERE project_id = $1 ORDER BY id;

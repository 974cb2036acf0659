-- name: AddChainTask :one
INSERT INTO chain_tasks (public_id, caller, tell_user_id, project_id, goal, method, address, metadata,
                         status, attempts, result, error_code, last_error, search_text, created_at, updated_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 'pending', 0, '', '', '', '', $9, $9) RETURNING *;

-- name: ChainTask :one
SELECT * FROM chain_tasks WHERE public_id = $1;

-- name: SaveChainTask :exec
UPDATE chain_tasks SET status = $2, attempts = $3, result = $4, error_code = $5, last_error = $6, search_text = $7, updated_at = $8
WHERE id = $1;

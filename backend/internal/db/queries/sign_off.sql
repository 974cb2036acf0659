-- name: SignOffRequests :many
SELECT * FROM sign_off_requests WHERE project_id = $1 ORDER BY id;

-- name: SignOffPayees :many
SELECT * FROM factories WHERE id IN (SELECT r.factory_id FROM sign_off_requests r WHERE r.project_id = $1);

-- name: AddSignOffRequest :one
INSERT INTO sign_off_requests (
    project_id, kind, status, amount, factory_id, note, reason, basis, chain, requested_by, requested_at, invitation_id
) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) RETURNING id;

-- name: DecideSignOff :exec
UPDATE sign_off_requests SET status = $2, reason = $3, comment = $4, decided_by = $5, decided_at = $6 WHERE id = $1;

-- name: EndSignOff :exec
UPDATE sign_off_requests SET status = $2, reason = $3 WHERE id = $1;

-- name: VoidPendingSignOffs :exec
UPDATE sign_off_requests SET status = 'voided' WHERE project_id = $1 AND status = 'pending';

-- name: SetSignOffHandOvers :exec
UPDATE sign_off_requests SET hand_overs = $2 WHERE id = $1;

-- name: ProjectsAwaitingSignOff :many
SELECT DISTINCT project_id FROM sign_off_requests WHERE status = 'pending' ORDER BY project_id;

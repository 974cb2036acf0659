-- name: AddApproval :exec
INSERT INTO approvals (project_id, round_id, brief_id, quote_id, revisions, sign_offs, chain, note, submitted_by, submitted_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10);

-- name: Approvals :many
SELECT * FROM approvals WHERE project_id = $1 ORDER BY id;

-- name: ProjectsInApproval :many
SELECT project_id FROM approvals WHERE status = 'pending' ORDER BY project_id;

-- name: SettleApproval :exec
UPDATE approvals SET status = $2, reason = $3 WHERE project_id = $1 AND status = 'pending';

-- name: AddDecision :exec
INSERT INTO approval_decisions (approval_id, level, user_id, approved, comment, created_at) VALUES ($1, $2, $3, $4, $5, $6);

-- name: Decisions :many
SELECT d.* FROM approval_decisions d JOIN approvals a ON a.id = d.approval_id WHERE a.project_id = $1 ORDER BY d.level;

-- name: SetHandOvers :exec
UPDATE approvals SET hand_overs = $2 WHERE id = $1;

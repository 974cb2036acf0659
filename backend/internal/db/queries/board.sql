-- name: BoardEntry :one
SELECT * FROM board_entries WHERE project_id = $1;

-- name: AddBoardEntry :exec
INSERT INTO board_entries (
    project_id, zone, title_key, search_text, stage, owner_id, private, shelf, shelved, due, risk_from, shipped, stuck,
    party, role, since, late_party, late_role, late_since
) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19);

-- name: DeleteBoardEntry :exec
DELETE FROM board_entries WHERE project_id = $1;

-- name: CountClosed :exec
INSERT INTO closed_counts (stage, owner_id, private, projects) VALUES ($1, $2, $3, $4)
ON CONFLICT (stage, owner_id, private) DO UPDATE SET projects = closed_counts.projects + excluded.projects;

-- name: ProjectsOffTheBoard :many
SELECT p.id FROM projects p
WHERE NOT EXISTS (SELECT 1 FROM board_entries e WHERE e.project_id = p.id AND e.zone = $1) ORDER BY p.id;

-- name: ProjectsToSign :many
SELECT e.project_id FROM board_entries e WHERE e.shelf = 0 AND e.stage = 'approval'
UNION SELECT r.project_id FROM sign_off_requests r WHERE r.status = 'pending';

-- name: Figures :many
SELECT * FROM figures WHERE project_id = $1 AND removed_at = 0 ORDER BY id;

-- name: RemovedFigures :many
SELECT * FROM figures WHERE project_id = $1 AND removed_at <> 0 ORDER BY id;

-- name: FigureNames :many
SELECT f.id, f.project_id, f.name FROM figures f JOIN projects p ON p.id = f.project_id
WHERE f.removed_at = 0 AND p.stage NOT IN ('approved', 'cancelled') ORDER BY f.id;

-- name: ProjectOfFigure :one
SELECT project_id FROM figures WHERE id = $1;

-- name: AddFigure :one
INSERT INTO figures (project_id, name, secret, size, colors, created_at) VALUES ($1, $2, $3, $4, $5, $6) RETURNING *;

-- name: SaveFigure :exec
UPDATE figures SET name = $2, secret = $3, size = $4, colors = $5, concept_id = $6, removed_at = $7 WHERE id = $1;

-- name: ClearFigureConcepts :exec
UPDATE figures SET concept_id = NULL WHERE project_id = $1;

-- name: SetRoundPasses :exec
UPDATE rounds SET passes = $2 WHERE id = $1;

-- name: FreezeLineUp :exec
UPDATE approvals SET line_up = $2 WHERE project_id = $1 AND status = 'pending';

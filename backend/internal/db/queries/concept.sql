-- name: AddGeneration :one
INSERT INTO generations (project_id, prompt, wanted, model, status, requested_by, created_at)
VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING *;

-- name: Generation :one
SELECT * FROM generations WHERE id = $1;

-- name: Generations :many
SELECT * FROM generations WHERE project_id = $1 ORDER BY id;

-- name: MarkGeneration :exec
UPDATE generations SET status = $2, failure = $3 WHERE id = $1;

-- name: ShiftGeneration :execrows
UPDATE generations SET status = @to_status WHERE id = @id AND status = @from_status;

-- name: CancelGenerations :exec
UPDATE generations SET status = 'cancelled' WHERE project_id = $1 AND status IN ('awaiting_upload', 'queued', 'running');

-- name: AddConcept :one
INSERT INTO concepts (project_id, number, generation_id, asset_id, created_at) VALUES ($1, $2, $3, $4, $5) RETURNING *;

-- name: ProjectOfConcept :one
SELECT project_id FROM concepts WHERE id = $1;

-- name: Concepts :many
SELECT * FROM concepts WHERE project_id = $1 ORDER BY number;

-- name: ReviewConcept :exec
UPDATE concepts SET verdict = $2, note = $3 WHERE id = $1;

-- name: SelectConcept :exec
UPDATE concepts SET selected = TRUE, verdict = 'kept' WHERE id = $1;

-- name: ClearSelection :exec
UPDATE concepts SET selected = FALSE WHERE project_id = $1 AND selected;

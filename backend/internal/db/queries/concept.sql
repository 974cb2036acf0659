-- name: AddGeneration :one
INSERT INTO generations (project_id, prompt, parent_id, variation, wanted, model, status, requested_by, created_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) RETURNING *;

-- name: Generation :one
SELECT * FROM generations WHERE id = $1;

-- name: ProjectOfGeneration :one
SELECT project_id FROM generations WHERE id = $1;

-- name: Generations :many
SELECT * FROM generations WHERE project_id = $1 ORDER BY id;

-- name: SaveGeneration :exec
UPDATE generations SET status = $2, failure = $3, made = $4 WHERE id = $1;

-- name: HandGenerationTo :exec
UPDATE generations SET requested_by = $2 WHERE id = $1;

-- name: CancelGenerations :exec
UPDATE generations SET status = 'cancelled' WHERE project_id = $1 AND status IN ('awaiting_upload', 'queued', 'running');

-- name: GenerationsAhead :one
SELECT COUNT(*) FROM generations WHERE status = 'running' OR (status = 'queued' AND id < $1);

-- name: PicturesQueued :one
SELECT CAST(COALESCE(SUM(wanted - made), 0) AS BIGINT) FROM generations WHERE status = 'queued';

-- name: PicturesOrderedSince :one
SELECT CAST(COALESCE(SUM(o.paid + CASE WHEN o.state = 'waiting' AND g.status = 'running' THEN o.wanted ELSE 0 END), 0) AS BIGINT)
FROM image_orders o JOIN generations g ON g.id = o.generation_id WHERE o.created_at >= $1;

-- name: PicturesUnderWay :one
SELECT CAST(COALESCE(SUM(wanted), 0) AS BIGINT) FROM image_orders WHERE generation_id = $1 AND state <> 'ended';

-- name: AddImageOrder :one
INSERT INTO image_orders (generation_id, wanted, callback_key, created_at) VALUES ($1, $2, $3, $4) RETURNING id;

-- name: ImageOrder :one
SELECT * FROM image_orders WHERE id = $1;

-- name: ImageOrderByCallback :one
SELECT id FROM image_orders WHERE callback_key = $1;

-- name: ProjectOfImageOrder :one
SELECT g.project_id FROM image_orders o JOIN generations g ON g.id = o.generation_id WHERE o.id = $1;

-- name: SaveImageOrder :exec
UPDATE image_orders SET state = $2, paid = $3, repeated = $4, setbacks = $5, ticket = $6, model = $7, seed = $8,
    wanted = $9
WHERE id = $1;

-- name: AddConcept :one
INSERT INTO concepts (project_id, number, generation_id, parent_id, asset_id, ai_made, model, seed, created_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) RETURNING *;

-- name: ProjectOfConcept :one
SELECT project_id FROM concepts WHERE id = $1;

-- name: Concepts :many
SELECT * FROM concepts WHERE project_id = $1 ORDER BY number;

-- name: SumUpConcept :exec
UPDATE concepts SET verdict = $2, note = $3 WHERE id = $1;

-- name: SelectConcept :exec
UPDATE concepts SET selected = TRUE WHERE id = $1;

-- name: ClearSelection :exec
UPDATE concepts SET selected = FALSE WHERE project_id = $1 AND selected;

-- name: SaveConceptMark :exec
INSERT INTO concept_marks (concept_id, user_id, verdict, note) VALUES ($1, $2, $3, $4)
ON CONFLICT (concept_id, user_id) DO UPDATE SET verdict = excluded.verdict, note = excluded.note;

-- name: ConceptMarks :many
SELECT m.* FROM concept_marks m JOIN concepts c ON c.id = m.concept_id
WHERE c.project_id = $1 AND (m.verdict <> 'undecided' OR m.note <> '') ORDER BY m.user_id;

-- name: AddFactoryAnswer :one
INSERT INTO factory_answers (project_id, round_id, kind, revision_id, quote_id, promised, tracking, extra_fee, note, entered_by, created_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) RETURNING *;

-- name: FactoryAnswers :many
SELECT * FROM factory_answers WHERE project_id = $1 ORDER BY id;

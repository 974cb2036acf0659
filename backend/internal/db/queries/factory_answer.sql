-- name: AddFactoryAnswer :one
INSERT INTO factory_answers (project_id, round_id, kind, revision_id, quote_id, promised, tracking, extra_fee, note, entered_by, created_at, replaced)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) RETURNING *;

-- name: FactoryAnswers :many
SELECT * FROM factory_answers WHERE project_id = $1 AND deleted_at = 0 ORDER BY id;

-- name: DeleteFactoryAnswer :exec
UPDATE factory_answers SET deleted_at = $2 WHERE id = $1;

-- name: MoveDeletedAnswers :exec
UPDATE factory_answers SET round_id = @to_round WHERE round_id = @from_round AND deleted_at <> 0;

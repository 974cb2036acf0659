-- name: AddBrief :one
INSERT INTO briefs (project_id, version, concept_id, spec, carried_in, created_at) VALUES ($1, $2, $3, $4, $5, $6)
RETURNING *;

-- name: Briefs :many
SELECT * FROM briefs WHERE project_id = $1 ORDER BY version;

-- name: EditDraft :exec
UPDATE briefs SET spec = $2 WHERE id = $1 AND confirmed_at = 0;

-- name: PointDraftAt :exec
UPDATE briefs SET concept_id = $2 WHERE project_id = $1 AND confirmed_at = 0 AND NOT discarded;

-- name: ConfirmBrief :exec
UPDATE briefs SET confirmed_by = $2, confirmed_at = $3 WHERE id = $1 AND confirmed_at = 0;

-- name: UnconfirmBrief :exec
UPDATE briefs SET confirmed_by = NULL, confirmed_at = 0 WHERE id = $1;

-- name: DiscardDraft :exec
UPDATE briefs SET discarded = TRUE WHERE id = $1;

-- name: AddModelNote :one
INSERT INTO model_notes (project_id, brief_id, delivery, body, pin, author_id, created_at, figure_id, concept_id, invitation_id)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) RETURNING *;

-- name: DecideDelivery :exec
UPDATE model_notes SET verdict = $2, decided_by = $3, decided_at = $4, rework_due = $5 WHERE id = $1;

-- name: SettleModelRemark :exec
UPDATE model_notes SET answer = $2, answer_note = $3, resolved_at = $4 WHERE id = $1;

-- name: SetModelNoteDeleted :exec
UPDATE model_notes SET deleted_at = $2 WHERE id = $1;

-- name: ModelNotes :many
SELECT * FROM model_notes WHERE project_id = $1 ORDER BY id;

-- name: Invitations :many
SELECT sqlc.embed(i), CAST(COALESCE(f.name, i.name) AS TEXT) AS guest
FROM invitations i LEFT JOIN factories f ON f.id = i.factory_id WHERE i.project_id = $1 ORDER BY i.id;

-- name: ProjectOfInvitation :one
SELECT project_id FROM invitations WHERE id = $1;

-- name: AddInvitation :one
INSERT INTO invitations (project_id, purpose, name, factory_id, note, with_model, basis, invited_by, created_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) RETURNING id;

-- name: ReviseInvitation :exec
UPDATE invitations SET note = $2, with_model = $3, ended_at = 0 WHERE id = $1;

-- name: AnswerInvitation :exec
UPDATE invitations SET answer = $2, promised = $3, comment = $4, answered_at = $5 WHERE id = $1;

-- name: SetReviewRemarks :exec
UPDATE invitations SET remarks = $2 WHERE id = $1;

-- name: SetInvitationEnded :exec
UPDATE invitations SET ended_at = $2 WHERE id = $1;

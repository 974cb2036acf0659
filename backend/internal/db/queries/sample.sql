-- name: EnsureFactory :one
INSERT INTO factories (name, name_key) VALUES ($1, $2)
ON CONFLICT (name_key) DO UPDATE SET name_key = excluded.name_key RETURNING *;

-- name: UpdateFactory :exec
UPDATE factories SET contact = $2, phone = $3, address = $4 WHERE id = $1;

-- name: Factories :many
SELECT * FROM factories ORDER BY archived, name_key;

-- name: AddQuote :one
INSERT INTO quotes (
    project_id, factory_id, brief_id, sample_fee, mould_fee, unit_price, terms, cleared, created_at, invitation_id, merged_from
) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, COALESCE((SELECT amended.merged_from FROM quotes amended
    WHERE amended.project_id = $1 AND amended.factory_id = $2 AND amended.deleted_at = 0 ORDER BY amended.id DESC LIMIT 1), 0))
RETURNING id;

-- name: Quotes :many
SELECT sqlc.embed(quotes), factories.name AS factory FROM quotes JOIN factories ON factories.id = quotes.factory_id
WHERE quotes.project_id = $1 AND quotes.deleted_at = 0 ORDER BY quotes.id;

-- name: DeleteQuote :exec
UPDATE quotes SET deleted_at = $2 WHERE id = $1;

-- name: AddSampleTask :one
INSERT INTO sample_tasks (project_id, factory_id, note, placed_by, created_at, alongside) VALUES ($1, $2, $3, $4, $5, $6)
RETURNING *;

-- name: ProjectOfSampleTask :one
SELECT project_id FROM sample_tasks WHERE id = $1;

-- name: SampleTasks :many
SELECT sqlc.embed(sample_tasks), sqlc.embed(factories)
FROM sample_tasks JOIN factories ON factories.id = sample_tasks.factory_id
WHERE sample_tasks.project_id = $1 ORDER BY sample_tasks.id;

-- name: EndSampleTask :exec
UPDATE sample_tasks SET status = $2 WHERE id = $1;

-- name: HandOverSampleTasks :execrows
UPDATE sample_tasks SET placed_by = @successor WHERE placed_by = @leaver AND status = 'open';

-- name: AddRound :one
INSERT INTO rounds (project_id, task_id, number, brief_id, sample_type, sign_off, due, created_at, agreed_due, agreed_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $7, $8) RETURNING *;

-- name: DeleteRound :exec
DELETE FROM rounds WHERE id = $1;

-- name: Rounds :many
SELECT * FROM rounds WHERE project_id = $1 ORDER BY id;

-- name: DescribeRound :exec
UPDATE rounds SET details = $2 WHERE id = $1;

-- name: SetRoundDue :exec
UPDATE rounds SET due = $2, agreed_due = $3, agreed_at = $4 WHERE id = $1;

-- name: KeepRound :exec
UPDATE rounds SET kept_for = $2 WHERE id = $1;

-- name: ReceiveRound :exec
UPDATE rounds SET status = 'received', received_at = $2 WHERE id = $1 AND status = 'making';

-- name: DateArrival :exec
UPDATE rounds SET status = 'received', received_at = $2 WHERE id = $1 AND status IN ('making', 'received');

-- name: UndoArrival :exec
UPDATE rounds SET status = 'making', received_at = 0 WHERE id = $1 AND status = 'received';

-- name: DecideRound :exec
UPDATE rounds SET status = $2, decided_by = $3, decided_at = $4 WHERE id = $1 AND status = 'received';

-- name: UndoVerdict :exec
UPDATE rounds SET status = 'received', decided_by = NULL, decided_at = 0 WHERE id = $1;

-- name: SupersedeRound :exec
UPDATE rounds SET superseded = TRUE, superseded_at = $2 WHERE id = $1 AND NOT superseded;

-- name: RoundsDueBy :many
SELECT r.id, r.number, r.sample_type, r.due, r.details, t.placed_by, f.name AS factory, f.break_from, f.break_until, sqlc.embed(p)
FROM rounds r
JOIN projects p ON p.id = r.project_id JOIN sample_tasks t ON t.id = r.task_id JOIN factories f ON f.id = t.factory_id
WHERE r.status = 'making' AND NOT r.superseded AND r.due <> '' AND r.due <= $1 AND p.stage = 'sampling' ORDER BY r.id;

-- name: AddRevision :one
INSERT INTO revisions (project_id, task_id, number, raised_round, body, details, blocking, author_id, created_at, figure_id)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) RETURNING *;

-- name: ProjectOfRevision :one
SELECT project_id FROM revisions WHERE id = $1;

-- name: Revisions :many
SELECT * FROM revisions WHERE project_id = $1 ORDER BY id;

-- name: MarkRevision :exec
UPDATE revisions SET status = $2, reason = $3, settled_by = $4 WHERE id = $1;

-- name: JudgeRevision :exec
UPDATE revisions SET judged_round = $2 WHERE id = $1;

-- name: EditRevision :exec
UPDATE revisions SET body = $2, details = $3, blocking = $4 WHERE id = $1;

-- name: PinRevision :exec
UPDATE revisions SET pin = $2, pinned_round = $3, earlier_pins = $4 WHERE id = $1;

-- name: SetRevisionDeleted :exec
UPDATE revisions SET deleted_at = $2 WHERE id = $1;

-- name: SendRevisions :execrows
UPDATE revisions SET sent_at = $2 WHERE task_id = $1 AND sent_at = 0 AND deleted_at = 0 AND status = 'open';

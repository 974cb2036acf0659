-- name: AddProject :one
INSERT INTO projects (title, description, stage, private, carried_in, launch, owner_id, created_at, moved_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $8) RETURNING id;

-- name: VisibleProject :one
SELECT p.* FROM projects p WHERE p.id = @id AND (
    NOT p.private OR CAST(@manages AS BOOLEAN) OR p.owner_id = @user_id OR EXISTS (
        SELECT 1 FROM project_members m WHERE m.project_id = p.id AND m.user_id = @user_id
            AND (NOT m.as_approver OR CAST(@approves AS BOOLEAN))));

-- name: VisibleProjects :many
SELECT sqlc.embed(p), u.name AS owner,
    CAST(COALESCE(
        (SELECT c.asset_id FROM concepts c WHERE c.project_id = p.id AND c.selected),
        (SELECT MIN(c.asset_id) FROM concepts c WHERE c.project_id = p.id AND c.verdict <> 'dropped'),
        (SELECT MIN(a.id) FROM attachments t JOIN assets a ON a.id = t.asset_id
            WHERE t.subject = 'P-' || p.id AND t.slot = 'reference' AND t.removed_at = 0 AND a.small_hash <> ''),
        0) AS BIGINT) AS cover_id,
    (SELECT COUNT(*) FROM revisions v JOIN sample_tasks s ON s.id = v.task_id
        WHERE v.project_id = p.id AND s.status = 'open' AND v.blocking AND v.deleted_at = 0
            AND v.status IN ('open', 'reported_fixed')) AS blockers
FROM projects p JOIN users u ON u.id = p.owner_id
WHERE (CAST(@closed_too AS BOOLEAN) OR p.stage NOT IN ('approved', 'cancelled')) AND (
    NOT p.private OR CAST(@manages AS BOOLEAN) OR p.owner_id = @user_id OR EXISTS (
        SELECT 1 FROM project_members m WHERE m.project_id = p.id AND m.user_id = @user_id
            AND (NOT m.as_approver OR CAST(@approves AS BOOLEAN))))
ORDER BY p.id DESC;

-- name: MoveProject :exec
UPDATE projects SET stage = $2, held_from = $3, moved_at = $4 WHERE id = $1;

-- name: UpdateProject :exec
UPDATE projects SET title = $2, description = $3, private = $4, launch = $5, chat_id = $6, owner_id = $7
WHERE id = $1;

-- name: OpenProjectsOwnedBy :many
SELECT id FROM projects WHERE owner_id = $1 AND stage NOT IN ('approved', 'cancelled') ORDER BY id;

-- name: AddMember :exec
INSERT INTO project_members (project_id, user_id, as_approver) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING;

-- name: RemoveMember :exec
DELETE FROM project_members WHERE project_id = $1 AND user_id = $2 AND NOT as_approver;

-- name: Members :many
SELECT user_id FROM project_members WHERE project_id = $1 AND NOT as_approver ORDER BY user_id;

-- name: ShareMemberships :exec
INSERT INTO project_members (project_id, user_id, as_approver)
SELECT m.project_id, CAST(@successor AS BIGINT), FALSE FROM project_members m WHERE m.user_id = @leaver AND NOT m.as_approver
ON CONFLICT DO NOTHING;

-- name: AddProjectInspiration :exec
INSERT INTO project_inspirations (project_id, inspiration_id) VALUES ($1, $2) ON CONFLICT DO NOTHING;

-- name: ProjectInspirations :many
SELECT inspiration_id FROM project_inspirations WHERE project_id = $1 ORDER BY inspiration_id;

-- name: CurrentBriefs :many
SELECT b.project_id, b.spec, b.created_at, b.confirmed_at FROM briefs b JOIN projects p ON p.id = b.project_id
WHERE p.stage IN ('modeling', 'sampling')
    AND b.version = (SELECT MAX(x.version) FROM briefs x WHERE x.project_id = p.id AND NOT x.discarded);

-- name: LatestDeliveries :many
SELECT n.project_id, n.verdict, n.created_at, n.decided_at FROM model_notes n JOIN projects p ON p.id = n.project_id
WHERE p.stage = 'modeling' AND n.id = (SELECT MAX(x.id) FROM model_notes x WHERE x.project_id = p.id AND x.delivery);

-- name: CurrentRounds :many
SELECT sqlc.embed(r), f.name AS factory
FROM sample_tasks s JOIN rounds r ON r.task_id = s.id JOIN factories f ON f.id = s.factory_id
WHERE s.status = 'open' AND r.number = (SELECT MAX(x.number) FROM rounds x WHERE x.task_id = s.id)
ORDER BY s.id;

-- name: StageChanges :many
SELECT subject, from_stage, to_stage, created_at FROM history WHERE to_stage <> '' ORDER BY id;

-- name: RoundsByFactory :many
SELECT r.project_id, r.task_id, r.due, r.status, r.superseded, r.received_at, f.name AS factory
FROM rounds r JOIN sample_tasks s ON s.id = r.task_id JOIN factories f ON f.id = s.factory_id ORDER BY f.id, r.id;

-- name: QuotedSampleFees :many
SELECT q.project_id, q.sample_fee, f.name AS factory FROM quotes q JOIN factories f ON f.id = q.factory_id
WHERE EXISTS (SELECT 1 FROM sample_tasks s WHERE s.project_id = q.project_id AND s.factory_id = q.factory_id)
    AND q.id = (SELECT MAX(x.id) FROM quotes x
        WHERE x.project_id = q.project_id AND x.factory_id = q.factory_id AND x.sample_fee IS NOT NULL);

-- name: PendingSignatures :many
SELECT a.project_id, d.created_at FROM approvals a JOIN approval_decisions d ON d.approval_id = a.id
WHERE a.status = 'pending' ORDER BY d.created_at;

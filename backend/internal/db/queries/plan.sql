-- name: AddWorkspace :one
INSERT INTO workspaces (name, owner_id, personal) VALUES ($1, $2, $3) RETURNING *;

-- name: WorkspacesOf :many
SELECT w.* FROM workspaces w JOIN workspace_members m ON m.workspace_id = w.id WHERE m.user_id = $1 ORDER BY w.id;

-- name: WorkspaceMembers :many
SELECT user_id FROM workspace_members WHERE workspace_id = $1 ORDER BY user_id;

-- name: AddWorkspaceMember :exec
INSERT INTO workspace_members (workspace_id, user_id) VALUES ($1, $2) ON CONFLICT DO NOTHING;

-- name: RemoveWorkspaceMember :exec
DELETE FROM workspace_members WHERE workspace_id = $1 AND user_id = $2;

-- name: AddPlan :one
INSERT INTO plans (workspace_id, creator_id, project_id, title, description, status, created_at, updated_at)
VALUES ($1, $2, $3, $4, $5, 'todo', $6, $6) RETURNING *;

-- name: Plan :one
SELECT * FROM plans WHERE id = $1;

-- name: SavePlan :exec
UPDATE plans SET description = $2, status = $3, split_by = $4, updated_at = $5 WHERE id = $1;

-- name: VisiblePlans :many
SELECT p.* FROM plans p
WHERE (p.creator_id = @user_id
        OR p.workspace_id IN (SELECT m.workspace_id FROM workspace_members m WHERE m.user_id = @user_id)
        OR p.id IN (SELECT s.plan_id FROM plan_steps s WHERE s.assignee_id = @user_id))
    AND p.id < @before
    AND (p.status = @status OR @status = '')
    AND (p.workspace_id = @workspace_id OR @workspace_id = 0)
    AND (p.project_id = CAST(@project_id AS BIGINT) OR @project_id = 0)
    AND (p.id IN (SELECT s.plan_id FROM plan_steps s WHERE s.assignee_id = @user_id) OR NOT CAST(@assigned AS BOOLEAN))
ORDER BY p.id DESC LIMIT CAST(@most AS BIGINT);

-- name: PlansWithStepsFor :many
SELECT p.* FROM plans p
WHERE p.status <> 'cancelled' AND (p.id = @plan_id OR @plan_id = 0) AND p.id IN (
    SELECT s.plan_id FROM plan_steps s WHERE s.assignee_id = CAST(@user_id AS BIGINT) AND (s.status = @status OR @status = ''))
ORDER BY p.id;

-- name: PlansWithFreeSteps :many
SELECT p.* FROM plans p
WHERE p.status <> 'cancelled' AND p.id IN (SELECT s.plan_id FROM plan_steps s WHERE s.assignee_id IS NULL)
    AND (p.creator_id = @user_id OR p.workspace_id IN (SELECT m.workspace_id FROM workspace_members m WHERE m.user_id = @user_id))
ORDER BY p.id;

-- name: AddPlanStep :one
INSERT INTO plan_steps (plan_id, place, title, description, needs, requires_approval, assignee_id)
VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING *;

-- name: MakeRoomForStep :exec
UPDATE plan_steps SET place = place + 1 WHERE plan_id = $1 AND place >= $2;

-- name: PlanOfStep :one
SELECT plan_id FROM plan_steps WHERE id = $1;

-- name: SavePlanStep :exec
UPDATE plan_steps SET assignee_id = $2, status = $3, agent = $4, claimed_at = $5 WHERE id = $1;

-- name: AddStepSubmission :exec
INSERT INTO step_submissions (step_id, submitter, result, summary, attachments, submitted_at) VALUES ($1, $2, $3, $4, $5, $6);

-- name: DecideStepSubmission :exec
UPDATE step_submissions SET verdict = $2, decider_id = $3, reason = $4, decided_at = $5 WHERE step_id = $1 AND verdict = '';

-- name: AddPlanEvent :exec
INSERT INTO plan_events (user_id, body, created_at) VALUES ($1, $2, $3);

-- name: PlanEventsAfter :many
SELECT * FROM plan_events WHERE user_id = $1 AND id > $2 ORDER BY id LIMIT 100;

-- name: LastPlanEvent :one
SELECT CAST(COALESCE(MAX(id), 0) AS BIGINT) FROM plan_events WHERE user_id = $1;

-- name: PrunePlanEvents :exec
DELETE FROM plan_events WHERE created_at < $1;

-- name: ReportAgentStatus :exec
INSERT INTO agent_statuses (user_id, agent, status, reported_at) VALUES ($1, $2, $3, $4)
ON CONFLICT (user_id, agent) DO UPDATE SET status = excluded.status, reported_at = excluded.reported_at;

-- name: AgentStatusesSince :many
SELECT * FROM agent_statuses WHERE reported_at >= $1;

-- name: AddPlanAuthor :exec
INSERT INTO plan_authors (plan_id, step_id, user_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING;

-- name: PlansRestingOn :many
-- A plan that is done still needs its creator while someone else could add a step to it.
SELECT p.id FROM plans p
WHERE p.status <> 'cancelled' AND (
    p.id IN (SELECT s.plan_id FROM plan_steps s WHERE s.assignee_id = CAST(@user_id AS BIGINT) AND s.status <> 'done')
    OR p.creator_id = @user_id AND (p.status <> 'done'
        OR p.workspace_id IN (SELECT m.workspace_id FROM workspace_members m WHERE m.user_id <> @user_id)))
ORDER BY p.id;

-- name: SetPlanCreator :exec
UPDATE plans SET creator_id = $2 WHERE id = $1;

-- name: HandOverWorkspaces :many
UPDATE workspaces SET owner_id = @successor, personal = FALSE
WHERE owner_id = @leaver AND id IN (SELECT m.workspace_id FROM workspace_members m WHERE m.user_id <> @leaver)
RETURNING id;

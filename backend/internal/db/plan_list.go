package db

import (
	"context"

	"github.com/lingxi-zaowu/lingxi/storage"
)

// Workspaces returns the workspaces with the given ids.
func (q *Queries) Workspaces(ctx context.Context, ids []int64) ([]Workspace, error) {
	var args arguments
	query := "SELECT id, name, owner_id, personal FROM workspaces WHERE id" + in(&args, ids)
	return collect(ctx, q.db, query, args, func(w *Workspace) []any { return []any{&w.ID, &w.Name, &w.OwnerID, &w.Personal} })
}

// MembersOfWorkspaces returns the members of each workspace, in order.
func (q *Queries) MembersOfWorkspaces(ctx context.Context, ids []int64) (map[int64][]int64, error) {
	type member struct{ workspace, user int64 }
	var args arguments
	query := "SELECT workspace_id, user_id FROM workspace_members WHERE workspace_id" + in(&args, ids) + " ORDER BY user_id"
	rows, err := collect(ctx, q.db, query, args, func(m *member) []any { return []any{&m.workspace, &m.user} })
	members := map[int64][]int64{}
	for _, row := range rows {
		members[row.workspace] = append(members[row.workspace], row.user)
	}
	return members, err
}

// StepsOfPlans returns the steps of each plan, in order.
func (q *Queries) StepsOfPlans(ctx context.Context, ids []int64) (map[int64][]PlanStep, error) {
	var args arguments
	query := "SELECT id, plan_id, place, title, description, needs, requires_approval, assignee_id, status, agent, claimed_at" +
		" FROM plan_steps WHERE plan_id" + in(&args, ids) + " ORDER BY place"
	rows, err := collect(ctx, q.db, query, args, func(s *PlanStep) []any {
		return []any{
			&s.ID, &s.PlanID, &s.Place, &s.Title, &s.Description, &s.Needs, &s.RequiresApproval, &s.AssigneeID, &s.Status, &s.Agent, &s.ClaimedAt,
		}
	})
	steps := map[int64][]PlanStep{}
	for _, row := range rows {
		steps[row.PlanID] = append(steps[row.PlanID], row)
	}
	return steps, err
}

// Author is someone whose words are in a step, or with step 0 in the plan itself.
type Author struct{ PlanID, StepID, UserID int64 }

// AuthorsOfPlans returns the authors of each plan.
func (q *Queries) AuthorsOfPlans(ctx context.Context, ids []int64) (map[int64][]Author, error) {
	var args arguments
	query := "SELECT plan_id, step_id, user_id FROM plan_authors WHERE plan_id" + in(&args, ids)
	rows, err := collect(ctx, q.db, query, args, func(a *Author) []any { return []any{&a.PlanID, &a.StepID, &a.UserID} })
	authors := map[int64][]Author{}
	for _, row := range rows {
		authors[row.PlanID] = append(authors[row.PlanID], row)
	}
	return authors, err
}

// Submission is a result that was handed in for a step.
type Submission struct {
	StepID                                                   int64
	Submitter, Result, Summary, Attachments, Verdict, Reason string
	DeciderID                                                storage.OptionalID
	SubmittedAt, DecidedAt                                   storage.Time
}

// SubmissionsOfPlans returns what was handed in for the steps of the plans, oldest first.
func (q *Queries) SubmissionsOfPlans(ctx context.Context, ids []int64) ([]Submission, error) {
	var args arguments
	query := "SELECT b.step_id, b.submitter, b.result, b.summary, b.attachments, b.submitted_at, b.verdict, b.decider_id, b.reason," +
		" b.decided_at FROM step_submissions b JOIN plan_steps s ON s.id = b.step_id WHERE s.plan_id" + in(&args, ids) + " ORDER BY b.id"
	return collect(ctx, q.db, query, args, func(b *Submission) []any {
		return []any{
			&b.StepID, &b.Submitter, &b.Result, &b.Summary, &b.Attachments, &b.SubmittedAt, &b.Verdict, &b.DeciderID, &b.Reason, &b.DecidedAt,
		}
	})
}

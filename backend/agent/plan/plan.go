// Package plan hands a task to people and their agents as ordered steps, and keeps a person in charge of each result.
//
//	pending → in_progress → waiting_approval → done
//	   ↑                           │
//	   └───────── rejected ────────┘
//
// Steps run one at a time, so a plan's code is enough to name the step that a verb is about.
// The members of a plan's workspace see all of it. An assignee from outside sees only their own steps.
package plan

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/link"
)

const (
	splitName   = "split_plan"
	addStepName = "add_plan_step"
	assignName  = "assign_plan_step"
	claimName   = "claim_plan_step"
	submitName  = "submit_plan_step"
	approveName = "approve_plan_step"
	rejectName  = "reject_plan_step"
	cancelName  = "cancel_plan"
)

// plan is the subject of every action here: one plan, with its steps in order.
type plan struct {
	db.Plan

	workspace db.Workspace
	members   []int64
	steps     []db.PlanStep
}

func load(c *action.Call, row db.Plan) (*plan, error) {
	plans, err := loadAll(c, []db.Plan{row})
	if err != nil {
		return nil, err
	}
	return plans[0], nil
}

func loadAll(c *action.Call, rows []db.Plan) ([]*plan, error) {
	var ids, workspaceIDs []int64
	for _, row := range rows {
		ids = append(ids, row.ID)
		workspaceIDs = append(workspaceIDs, row.WorkspaceID)
	}
	workspaces, err := c.DB.Workspaces(c, workspaceIDs)
	if err != nil {
		return nil, err
	}
	members, err := c.DB.MembersOfWorkspaces(c, workspaceIDs)
	if err != nil {
		return nil, err
	}
	steps, err := c.DB.StepsOfPlans(c, ids)
	plans := make([]*plan, len(rows))
	for i, row := range rows {
		workspace := workspaces[slices.IndexFunc(workspaces, func(w db.Workspace) bool { return w.ID == row.WorkspaceID })]
		plans[i] = &plan{Plan: row, workspace: workspace, members: members[row.WorkspaceID], steps: steps[row.ID]}
	}
	return plans, err
}

func (p *plan) Code() string                    { return action.KindPlan.Code(p.ID) }
func (p *plan) Label() string                   { return p.Code() + " " + text.Clip(p.Title, 30) }
func (p *plan) OwnedBy(actor action.Actor) bool { return actor.Is(p.CreatorID) }

func (p *plan) Admits(name string) error {
	switch name {
	case splitName, addStepName, assignName, claimName, submitName, approveName, rejectName, cancelName:
	default:
		return action.Refused("%s 是一项计划，不能做这个操作。资料请写进步骤的说明，或随步骤的结果提交。", p.Label())
	}
	if Status(p.Status) == Cancelled {
		return action.Refused("%s 已经取消，只能查看。要继续做，请新建一项计划。", p.Label())
	}
	return nil
}

func (p *plan) Next(c *action.Call) []action.Step {
	step := p.current()
	if step == nil {
		if len(p.steps) == 0 && p.Description != "" && p.OwnedBy(c.Actor) && isPerson(c.Actor) {
			return []action.Step{{Action: splitName, Input: map[string]any{"plan": p.Code()}}}
		}
		return nil
	}
	next := func(name string, page link.Page) action.Step {
		return action.Step{Action: name, Input: map[string]any{"plan": p.Code(), "step": stepCode(step)}, Page: string(page)}
	}
	status := StepStatus(step.Status)
	switch {
	case status == Pending && p.mayClaim(c.Actor, step):
		return []action.Step{next(claimName, "")}
	case status == InProgress && holds(c.Actor, step):
		return []action.Step{next(submitName, link.Plan)}
	case status == WaitingApproval && p.mayDecide(c.Actor, step):
		return []action.Step{next(approveName, ""), next(rejectName, link.Plan)}
	}
	return nil
}

// current returns the first step that is not done, or nil.
func (p *plan) current() *db.PlanStep {
	i := slices.IndexFunc(p.steps, func(s db.PlanStep) bool { return StepStatus(s.Status) != Done })
	if i >= 0 {
		return &p.steps[i]
	}
	return nil
}

// includes reports whether the person sees the whole plan.
func (p *plan) includes(userID int64) bool {
	return userID == p.CreatorID || slices.Contains(p.members, userID)
}

func (p *plan) assigns(actor action.Actor) bool {
	return slices.ContainsFunc(p.steps, func(s db.PlanStep) bool { return holds(actor, &s) })
}

func (p *plan) mayClaim(actor action.Actor, step *db.PlanStep) bool {
	return holds(actor, step) || step.AssigneeID == 0 && p.includes(actor.UserID)
}

// deciders are the creator and, if an agent did the step, its owner. Nobody else approves what they did by hand.
func (p *plan) deciders(step *db.PlanStep) []int64 {
	owner := int64(step.AssigneeID)
	if step.Agent != "" && owner != p.CreatorID {
		return []int64{p.CreatorID, owner}
	}
	return []int64{p.CreatorID}
}

func (p *plan) mayDecide(actor action.Actor, step *db.PlanStep) bool {
	return isPerson(actor) && slices.ContainsFunc(p.deciders(step), actor.Is)
}

func holds(actor action.Actor, step *db.PlanStep) bool { return actor.Is(int64(step.AssigneeID)) }

func isPerson(actor action.Actor) bool { return actor.Agent == "" }

func stepCode(step *db.PlanStep) string { return action.KindStep.Code(step.ID) }

// topicOf keeps a change to one step from making the forms of the others stale.
func topicOf(step *db.PlanStep) action.Topic { return action.Topic(stepCode(step)) }

// saveStep stores a step, and the status that the plan has with it.
func (p *plan) saveStep(c *action.Call, step *db.PlanStep) error {
	err := c.DB.SavePlanStep(c, db.SavePlanStepParams{
		ID: step.ID, AssigneeID: step.AssigneeID, Status: step.Status, Agent: step.Agent, ClaimedAt: step.ClaimedAt,
	})
	if err != nil {
		return err
	}
	return p.save(c)
}

func (p *plan) save(c *action.Call) error {
	switch {
	case Status(p.Status) == Cancelled || len(p.steps) == 0:
	case p.current() == nil:
		p.Status = string(Finished)
	case StepStatus(p.steps[0].Status) != Pending:
		p.Status = string(Running)
	}
	p.UpdatedAt = c.Stamp()
	return c.DB.SavePlan(c, db.SavePlanParams{
		ID: p.ID, Description: p.Description, Status: p.Status, SplitBy: p.SplitBy, UpdatedAt: p.UpdatedAt,
	})
}

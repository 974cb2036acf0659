package planapi

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
)

func listMyTasks(c call) (any, error) {
	plans, err := c.allPlans(true)
	if err != nil {
		return nil, err
	}
	tasks := make([]taskBody, len(plans))
	for i, p := range plans {
		p.Steps = slices.DeleteFunc(p.Steps, func(s plan.Step) bool { return s.Assignee.ID != action.KindUser.Code(c.actor.UserID) })
		tasks[i] = newTaskBody(p)
	}
	agent, err := plan.AgentOf(c, c.runner, c.actor)
	return object{"agent": agent, "tasks": tasks, "total": len(tasks)}, err
}

// listMySteps also takes the status "rejected", for the pending steps that were sent back.
func listMySteps(c call) (any, error) {
	query := c.r.URL.Query()
	in := plan.ListStepsInput{Status: plan.StepStatus(query.Get("status")), Plan: query.Get("taskId")}
	onlyRejected := string(in.Status) == string(plan.Rejected)
	if onlyRejected {
		in.Status = plan.Pending
	}
	reply, err := run(c, plan.ListSteps, in)
	if err != nil {
		return nil, err
	}
	return c.stepList(slices.DeleteFunc(reply.Result.Items, func(a plan.Assignment) bool {
		return onlyRejected && a.Step.Latest().Verdict != plan.Rejected
	}))
}

func listAvailableSteps(c call) (any, error) {
	reply, err := run(c, plan.ListFreeSteps, struct{}{})
	if err != nil {
		return nil, err
	}
	return c.stepList(reply.Result.Items)
}

func (c call) stepList(assignments []plan.Assignment) (any, error) {
	steps := make([]stepBody, len(assignments))
	for i, assignment := range assignments {
		steps[i] = newAssignedStep(assignment)
	}
	agent, err := plan.AgentOf(c, c.runner, c.actor)
	return object{"agent": agent, "steps": steps, "total": len(steps)}, err
}

func reportAgentStatus(c call) (any, error) {
	var body struct{ Status plan.AgentStatus }
	if err := c.read(&body); err != nil {
		return nil, err
	}
	if err := plan.ReportStatus(c, c.runner, c.actor, body.Status); err != nil {
		return nil, err
	}
	agent, err := plan.AgentOf(c, c.runner, c.actor)
	return object{"agent": agent, "status": body.Status}, err
}

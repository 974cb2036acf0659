package planapi

import (
	"encoding/json"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
)

func createTask(c call) (any, error) {
	var body struct{ Title, Description, WorkspaceID, ProjectID string }
	if err := c.read(&body); err != nil {
		return nil, err
	}
	reply, err := run(c, plan.Create, plan.CreateInput{
		Title: body.Title, Description: body.Description, Workspace: body.WorkspaceID, Project: body.ProjectID,
	})
	return newTaskBody(reply.Result), err
}

func getTask(c call) (any, error) {
	id, err := c.id(action.KindPlan)
	if err != nil {
		return nil, err
	}
	reply, err := run(c, plan.Get, plan.Input{Plan: id})
	return newTaskBody(reply.Result), err
}

// listTasks leaves out the plans of other workspaces, which are among an assignee's own tasks.
func listTasks(c call) (any, error) {
	plans, err := c.allPlans(false)
	tasks := []taskBody{}
	for _, p := range plans {
		if !p.Partial {
			tasks = append(tasks, newTaskBody(p))
		}
	}
	return tasks, err
}

// allPlans reads every page, since these routes have no paging.
func (c call) allPlans(assigned bool) (plans []plan.Plan, err error) {
	query := c.r.URL.Query()
	in := plan.ListInput{
		Status: plan.Status(query.Get("status")), Workspace: query.Get("workspaceId"), Project: query.Get("projectId"), Assigned: assigned,
	}
	for {
		page, err := run(c, plan.List, in)
		plans = append(plans, page.Result.Items...)
		in.Before = page.Result.Older
		if in.Before == 0 || err != nil {
			return plans, err
		}
	}
}

func parseTask(c call) (any, error) {
	id, err := c.id(action.KindPlan)
	if err != nil {
		return nil, err
	}
	reply, err := run(c, plan.Split, plan.SplitInput{Input: plan.Input{Plan: id}})
	involved := map[string]bool{}
	for _, step := range reply.Result.Steps {
		if step.Assignee.ID != "" {
			involved[step.Assignee.ID] = true
		}
	}
	return object{
		"message": reply.Summary, "steps": newTaskBody(reply.Result).Steps, "mode": reply.Result.SplitBy, "involvedAgents": len(involved),
	}, err
}

func addStep(c call) (any, error) {
	id, err := c.id(action.KindPlan)
	if err != nil {
		return nil, err
	}
	var body struct {
		Title, Description, AssigneeID string
		RequiresApproval               *bool
		InsertAfterOrder               *int64
		Inputs, Outputs, Skills        encodedList
	}
	if err := c.read(&body); err != nil {
		return nil, err
	}
	reply, err := run(c, plan.AddStep, plan.AddStepInput{
		Input: plan.Input{Plan: id}, Title: body.Title, Description: body.Description, Assignee: body.AssigneeID,
		RequiresApproval: body.RequiresApproval, InsertAfter: body.InsertAfterOrder,
		Needs: plan.Needs{Inputs: body.Inputs, Outputs: body.Outputs, Skills: body.Skills},
	})
	return newAssignedStep(reply.Result), err
}

// encodedList is a list that travels as a string which holds JSON. It is also read from a plain array, or from one text.
type encodedList []string

func (l encodedList) MarshalJSON() ([]byte, error) {
	inner, err := json.Marshal(append([]string{}, l...))
	if err != nil {
		return nil, err
	}
	return json.Marshal(string(inner))
}

func (l *encodedList) UnmarshalJSON(raw []byte) error {
	var text string
	if json.Unmarshal(raw, &text) != nil {
		return json.Unmarshal(raw, (*[]string)(l))
	}
	if text != "" && json.Unmarshal([]byte(text), (*[]string)(l)) != nil {
		*l = []string{text}
	}
	return nil
}

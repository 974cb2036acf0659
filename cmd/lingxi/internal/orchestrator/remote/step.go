package remote

import (
	"context"
	"net/http"
	"net/url"
	"slices"
)

// The statuses of a step that concern an agent.
const (
	StepPending    = "pending"
	StepInProgress = "in_progress"
	StepDone       = "done"
)

// Step is one part of a plan.
type Step struct {
	ID               string `json:"id"`
	Order            int    `json:"order"`
	Title            string `json:"title"`
	Status           string `json:"status"`
	AssigneeID       string `json:"assigneeId,omitempty"`
	Description      string `json:"description,omitempty"`
	Inputs           any    `json:"inputs,omitempty"`
	Outputs          any    `json:"outputs,omitempty"`
	Result           string `json:"result,omitempty"`
	Summary          string `json:"summary,omitempty"`
	RejectionReason  string `json:"rejectionReason,omitempty"`
	RequiresApproval *bool  `json:"requiresApproval,omitempty"`
	Task             Plan   `json:"task,omitzero"`
	// Authors are the people whose words the step's [Context] holds.
	Authors []Person `json:"authors,omitempty"`
}

// Plan is a task with ordered steps.
type Plan struct {
	ID          string `json:"id"`
	Title       string `json:"title"`
	Description string `json:"description"`
}

// Person is someone in the studio. Only the id tells people apart, since names can repeat.
type Person struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Steps lists the steps in one status that are assigned to the token's owner.
func (c *Client) Steps(ctx context.Context, status string) ([]Step, error) {
	var reply struct{ Steps []Step }
	err := c.call(ctx, http.MethodGet, "/api/my/steps?status="+status, nil, &reply)
	return reply.Steps, err
}

// VisibleSteps lists the owner's steps and, if the server shows them to this token, the other steps of the owner's plans.
func (c *Client) VisibleSteps(ctx context.Context) ([]Step, error) {
	var own struct{ Steps []Step }
	if err := c.call(ctx, http.MethodGet, "/api/my/steps", nil, &own); err != nil {
		return nil, err
	}
	var plans []struct {
		ID    string
		Steps []Step
	}
	if err := c.call(ctx, http.MethodGet, "/api/tasks", nil, &plans); err != nil && !Refused(err) && Status(err) != http.StatusUnauthorized {
		return nil, err
	}
	steps := own.Steps
	for _, plan := range plans {
		for _, step := range plan.Steps {
			if !slices.ContainsFunc(own.Steps, func(mine Step) bool { return mine.ID == step.ID }) {
				step.Task.ID = plan.ID
				steps = append(steps, step)
			}
		}
	}
	return steps, nil
}

// Context is what a step is done from.
type Context struct {
	Material

	// Authors are the people who wrote the material.
	Authors []Person `json:"authors"`
}

// Material is the part of a context that its authors account for. The outline of later steps is no part of it.
type Material struct {
	TaskTitle       string `json:"taskTitle"`
	TaskDescription string `json:"taskDescription"`
	CurrentStep     any    `json:"currentStep"`
	Rejection       any    `json:"rejection"`
	PreviousOutputs any    `json:"previousOutputs"`
}

// ClaimStep returns the step's context.
func (c *Client) ClaimStep(ctx context.Context, id string) (Context, error) {
	var reply struct{ Context Context }
	err := c.call(ctx, http.MethodPost, "/api/steps/"+url.PathEscape(id)+"/claim", nil, &reply)
	return reply.Context, err
}

// Submit hands in a step.
func (c *Client) Submit(ctx context.Context, id, result, summary string) error {
	body := map[string]string{"result": result, "summary": summary}
	return c.call(ctx, http.MethodPost, "/api/steps/"+url.PathEscape(id)+"/submit", body, nil)
}

// SetStatus says whether the agent is "working" or only "online".
func (c *Client) SetStatus(ctx context.Context, status string) error {
	return c.call(ctx, http.MethodPatch, "/api/agent/status", map[string]string{"status": status}, nil)
}

package remote

import (
	"context"
	"encoding/json"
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
}

// Plan is a task with ordered steps.
type Plan struct {
	ID          string `json:"id"`
	Title       string `json:"title"`
	Description string `json:"description"`
	Creator     Person `json:"creator"`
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

// ClaimStep returns the step's context, as the server wrote it.
func (c *Client) ClaimStep(ctx context.Context, id string) (json.RawMessage, error) {
	var reply struct{ Context json.RawMessage }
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

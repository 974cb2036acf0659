package remote

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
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
	Description      string `json:"description,omitempty"`
	Inputs           any    `json:"inputs,omitempty"`
	Outputs          any    `json:"outputs,omitempty"`
	Result           string `json:"result,omitempty"`
	Summary          string `json:"summary,omitempty"`
	RejectionReason  string `json:"rejectionReason,omitempty"`
	RequiresApproval *bool  `json:"requiresApproval,omitempty"`
	Task             Plan   `json:"task,omitzero"`
}

// Plan is a task with ordered steps. Only Client.Plans fills in its Steps.
type Plan struct {
	ID          string `json:"id"`
	Title       string `json:"title"`
	Description string `json:"description"`
	Steps       []Step `json:"steps,omitempty"`
}

// Steps lists the steps in one status that are assigned to the token's owner.
func (c *Client) Steps(ctx context.Context, status string) ([]Step, error) {
	var reply struct{ Steps []Step }
	err := c.call(ctx, http.MethodGet, "/api/my/steps?status="+status, nil, &reply)
	return reply.Steps, err
}

// Plans lists the plans in the owner's workspaces.
func (c *Client) Plans(ctx context.Context) (plans []Plan, err error) {
	err = c.call(ctx, http.MethodGet, "/api/tasks", nil, &plans)
	return plans, err
}

// ClaimStep returns the step's context, as the server wrote it.
func (c *Client) ClaimStep(ctx context.Context, id string) (json.RawMessage, error) {
	var reply struct{ Context json.RawMessage }
	err := c.call(ctx, http.MethodPost, "/api/steps/"+url.PathEscape(id)+"/claim", nil, &reply)
	return reply.Context, err
}

// Submit hands in a step.
func (c *Client) Submit(ctx context.Context, id, result, summary string) error {
	return c.call(ctx, http.MethodPost, "/api/steps/"+url.PathEscape(id)+"/submit", map[string]string{"result": result, "summary": summary}, nil)
}

// SetStatus says whether the agent is "working" or only "online".
func (c *Client) SetStatus(ctx context.Context, status string) error {
	return c.call(ctx, http.MethodPatch, "/api/agent/status", map[string]string{"status": status}, nil)
}

package planapi

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
)

// orNull returns nil for a zero value, which the routes of plans write as null.
func orNull[T comparable](value T) *T {
	if value == *new(T) {
		return nil
	}
	return &value
}

// formatTime writes a time as JavaScript does, or null.
func formatTime(t time.Time) *string {
	if t.IsZero() {
		return nil
	}
	return new(t.UTC().Format("2006-01-02T15:04:05.000Z"))
}

type taskHeading struct {
	ID          string      `json:"id"`
	Title       string      `json:"title"`
	Description string      `json:"description"`
	Status      plan.Status `json:"status"`
	CreatorID   string      `json:"creatorId"`
	Creator     plan.Ref    `json:"creator"`
	WorkspaceID string      `json:"workspaceId"`
	Workspace   plan.Ref    `json:"workspace"`
	ProjectID   *string     `json:"projectId"`
	CreatedAt   *string     `json:"createdAt"`
	UpdatedAt   *string     `json:"updatedAt"`
}

func newTaskHeading(h plan.Heading) taskHeading {
	return taskHeading{
		ID: h.ID, Title: h.Title, Description: h.Description, Status: h.Status, CreatorID: h.Creator.ID, Creator: h.Creator,
		WorkspaceID: h.Workspace.ID, Workspace: h.Workspace, ProjectID: orNull(h.Project),
		CreatedAt: formatTime(h.CreatedAt), UpdatedAt: formatTime(h.UpdatedAt),
	}
}

type taskBody struct {
	taskHeading

	Steps []stepBody `json:"steps"`
}

func newTaskBody(p plan.Plan) taskBody {
	body := taskBody{taskHeading: newTaskHeading(p.Heading), Steps: make([]stepBody, len(p.Steps))}
	for i, step := range p.Steps {
		body.Steps[i] = newStepBody(p.ID, step)
	}
	return body
}

type stepBody struct {
	ID               string          `json:"id"`
	TaskID           string          `json:"taskId"`
	Task             *taskHeading    `json:"task,omitempty"`
	Order            int64           `json:"order"`
	Title            string          `json:"title"`
	Description      string          `json:"description"`
	Status           plan.StepStatus `json:"status"`
	AssigneeID       *string         `json:"assigneeId"`
	Assignee         *plan.Ref       `json:"assignee"`
	RequiresApproval bool            `json:"requiresApproval"`
	Inputs           encodedList     `json:"inputs"`
	Outputs          encodedList     `json:"outputs"`
	Skills           encodedList     `json:"skills"`
	StartedAt        *string         `json:"startedAt"`
	WaitingFor       []string        `json:"waitingFor"`
	Authors          []plan.Ref      `json:"authors"`

	// These tell of the latest submission. A rejected one leaves only its reason here.
	Result          *string           `json:"result"`
	Summary         *string           `json:"summary"`
	Attachments     []plan.Attachment `json:"attachments"`
	ApprovedBy      *string           `json:"approvedBy"`
	ApprovedAt      *string           `json:"approvedAt"`
	RejectionReason *string           `json:"rejectionReason"`
	RejectedAt      *string           `json:"rejectedAt"`

	History []object `json:"history"`
}

func newStepBody(task string, s plan.Step) stepBody {
	body := stepBody{
		ID: s.ID, TaskID: task, Order: s.Order, Title: s.Title, Description: s.Description, Status: s.Status,
		AssigneeID: orNull(s.Assignee.ID), Assignee: orNull(s.Assignee), RequiresApproval: s.RequiresApproval,
		Inputs: s.Inputs, Outputs: s.Outputs, Skills: s.Skills, StartedAt: formatTime(s.ClaimedAt),
		WaitingFor: append([]string{}, s.WaitingFor...), Attachments: []plan.Attachment{}, History: []object{},
		Authors: s.Authors,
	}
	last := s.Latest()
	if last.Verdict == plan.Rejected {
		body.RejectionReason = &last.Reason
		body.RejectedAt = formatTime(last.DecidedAt)
	} else {
		body.Result = orNull(last.Result)
		body.Summary = orNull(last.Summary)
		body.Attachments = append(body.Attachments, last.Attachments...)
		body.ApprovedBy = orNull(last.Decider.ID)
		body.ApprovedAt = formatTime(last.DecidedAt)
	}
	for _, h := range s.History {
		body.History = append(body.History, object{
			"submittedBy": h.By, "submittedAt": formatTime(h.SubmittedAt), "result": h.Result, "summary": h.Summary, "attachments": h.Attachments,
			"verdict": orNull(h.Verdict), "decidedBy": orNull(h.Decider), "decidedAt": formatTime(h.DecidedAt), "reason": orNull(h.Reason),
		})
	}
	return body
}

func newAssignedStep(a plan.Assignment) stepBody {
	body := newStepBody(a.Plan.ID, a.Step)
	body.Task = new(newTaskHeading(a.Plan))
	return body
}

package plan

import (
	"encoding/json"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// Ref names a person or a workspace.
type Ref struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Heading is a plan without its steps.
type Heading struct {
	ID          string `json:"id"`
	Title       string `json:"title"`
	Description string `json:"description"`
	Status      Status `json:"status"`
	Creator     Ref    `json:"creator"`
	Workspace   Ref    `json:"workspace"`
	// Project is the code of the product project that it is tied to, if the reader sees that.
	Project string `json:"project,omitempty"`
	// SplitBy is "model" or "list" once the description has been split into steps.
	SplitBy   string    `json:"split_by,omitempty"`
	CreatedAt time.Time `json:"created_at"`
	UpdatedAt time.Time `json:"updated_at"`
}

// Plan is a task and its steps, in order.
type Plan struct {
	Heading

	Steps []Step `json:"steps"`
	// Partial is set for a reader from outside the workspace. Steps then holds only their own.
	Partial bool `json:"partial,omitempty"`
}

// Needs says what a step starts from, what it should yield, and what it takes.
type Needs struct {
	Inputs  []string `json:"inputs,omitempty" label:"输入" max:"200" jsonschema:"What it starts from."`
	Outputs []string `json:"outputs,omitempty" label:"产出" max:"200" jsonschema:"What it should yield."`
	Skills  []string `json:"skills,omitempty" label:"技能" max:"200" jsonschema:"The skills that it takes."`
}

// Step is one part of a plan.
type Step struct {
	Needs

	ID string `json:"id"`
	// Order counts from 1, and moves when a step is inserted before this one.
	Order            int64      `json:"order"`
	Title            string     `json:"title"`
	Description      string     `json:"description"`
	Status           StepStatus `json:"status"`
	RequiresApproval bool       `json:"requires_approval"`
	// Assignee is zero while anyone in the workspace may claim it.
	Assignee Ref `json:"assignee,omitzero"`
	// Agent is the assignee's agent that took it. AgentStatus is what that agent says of itself while the step is in progress.
	Agent       string      `json:"agent,omitempty"`
	AgentStatus AgentStatus `json:"agent_status,omitempty"`
	ClaimedAt   time.Time   `json:"claimed_at,omitzero"`
	// Current marks the one step whose turn it is.
	Current bool `json:"current,omitempty"`
	// WaitingFor names those who may decide it, while it waits for approval.
	WaitingFor []string `json:"waiting_for,omitempty"`
	// Authors are the people whose words reach whoever does it: they or their agents wrote the plan's title or
	// description, or added, submitted or rejected this step or an earlier one.
	Authors []Ref `json:"authors"`
	// History is every submission, oldest first.
	History []Submission `json:"history"`
}

// Submission is one result that was handed in, and what became of it.
type Submission struct {
	By string `json:"by"`
	// Result is Markdown.
	Result      string       `json:"result"`
	Summary     string       `json:"summary"`
	Attachments []Attachment `json:"attachments"`
	SubmittedAt time.Time    `json:"submitted_at"`
	Verdict     Verdict      `json:"verdict,omitempty"`
	// Decider is zero when the step needed no approval.
	Decider   Ref       `json:"decider,omitzero"`
	Reason    string    `json:"reason,omitempty"`
	DecidedAt time.Time `json:"decided_at,omitzero"`
}

// Latest returns the step's last submission, or the zero Submission.
func (s Step) Latest() Submission {
	if len(s.History) == 0 {
		return Submission{}
	}
	return s.History[len(s.History)-1]
}

func person(roster team.Roster, id int64) Ref {
	user := roster.User(id)
	return Ref{ID: user.ID, Name: user.Name}
}

func (p *plan) show(c *action.Call) (Plan, error) {
	roster, err := team.LoadRoster(c)
	if err != nil {
		return Plan{}, err
	}
	around, err := loadSurroundings(c, roster, p)
	if err != nil {
		return Plan{}, err
	}
	return p.showWith(c, around)
}

// showWith returns as much of the plan as the actor sees.
func (p *plan) showWith(c *action.Call, around surroundings) (Plan, error) {
	whole, err := p.wholeIn(c, around)
	shown := Plan{Heading: whole.Heading, Steps: []Step{}, Partial: !p.includes(c.Actor.UserID)}
	for _, step := range whole.Steps {
		if !shown.Partial || step.Assignee.ID == action.KindUser.Code(c.Actor.UserID) {
			shown.Steps = append(shown.Steps, step)
		}
	}
	return shown, err
}

func (p *plan) whole(c *action.Call, roster team.Roster) (Plan, error) {
	around, err := loadSurroundings(c, roster, p)
	if err != nil {
		return Plan{}, err
	}
	return p.wholeIn(c, around)
}

func (p *plan) wholeIn(c *action.Call, around surroundings) (Plan, error) {
	shown := Plan{Heading: Heading{
		ID: p.Code(), Title: p.Title, Description: p.Description, Status: Status(p.Status), SplitBy: p.SplitBy,
		Creator: person(around.roster, p.CreatorID), Workspace: workspaceRef(p.workspace),
		CreatedAt: c.Local(p.CreatedAt), UpdatedAt: c.Local(p.UpdatedAt),
	}}
	if _, visible := around.projects[int64(p.ProjectID)]; visible {
		shown.Project = action.KindProject.Code(int64(p.ProjectID))
	}
	for i := range p.steps {
		step, err := p.showStep(c, around, &p.steps[i])
		if err != nil {
			return Plan{}, err
		}
		step.History = append([]Submission{}, around.histories[p.steps[i].ID]...)
		shown.Steps = append(shown.Steps, step)
	}
	return shown, nil
}

func (p *plan) showStep(c *action.Call, around surroundings, row *db.PlanStep) (step Step, err error) {
	step = Step{
		ID: stepCode(row), Order: row.Place, Title: row.Title, Description: row.Description, Status: StepStatus(row.Status),
		RequiresApproval: row.RequiresApproval, Assignee: person(around.roster, int64(row.AssigneeID)), Agent: row.Agent,
		ClaimedAt: c.Local(row.ClaimedAt), Current: row == p.current() && Status(p.Status) != Cancelled,
		Authors: p.authorsUpTo(around, row),
	}
	if step.Current && step.Status == WaitingApproval {
		step.WaitingFor = names(around.roster, p.deciders(row))
	}
	if step.Current && step.Status == InProgress {
		step.AgentStatus = around.agents[agentKey{int64(row.AssigneeID), row.Agent}]
	}
	err = json.Unmarshal([]byte(row.Needs), &step.Needs)
	return step, err
}

func names(roster team.Roster, ids []int64) (names []string) {
	for _, id := range ids {
		names = append(names, roster.User(id).Name)
	}
	return names
}

// histories returns the submissions of each step, by the step's id.
func histories(c *action.Call, roster team.Roster, plans []int64) (map[int64][]Submission, error) {
	rows, err := c.DB.SubmissionsOfPlans(c, plans)
	histories := map[int64][]Submission{}
	for _, row := range rows {
		s := Submission{
			By: row.Submitter, Result: row.Result, Summary: row.Summary, SubmittedAt: c.Local(row.SubmittedAt),
			Verdict: Verdict(row.Verdict), Decider: person(roster, int64(row.DeciderID)), Reason: row.Reason, DecidedAt: c.Local(row.DecidedAt),
		}
		if err := json.Unmarshal([]byte(row.Attachments), &s.Attachments); err != nil {
			return nil, err
		}
		for i, attachment := range s.Attachments {
			if strings.HasPrefix(attachment.URL, "/") { // An uploaded file is stored by its path, which outlasts a move of the site.
				s.Attachments[i].URL = c.Site.PublicURL + attachment.URL
			}
		}
		histories[row.StepID] = append(histories[row.StepID], s)
	}
	return histories, err
}

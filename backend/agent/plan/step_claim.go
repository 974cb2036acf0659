package plan

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Briefing is all that whoever claims a step needs to do it. If the step was rejected, its history says why.
type Briefing struct {
	Assignment

	// Previous is what the earlier steps yielded, and Outline is every step. Even an assignee from outside gets both.
	Previous []Output    `json:"previous"`
	Outline  []StepTitle `json:"outline"`
}

// StepTitle is a step in outline.
type StepTitle struct {
	ID       string     `json:"id"`
	Order    int64      `json:"order"`
	Title    string     `json:"title"`
	Status   StepStatus `json:"status"`
	Assignee Ref        `json:"assignee,omitzero"`
}

// Output is the approved result of a step.
type Output struct {
	Order       int64        `json:"order"`
	Title       string       `json:"title"`
	Result      string       `json:"result"`
	Summary     string       `json:"summary"`
	Attachments []Attachment `json:"attachments"`
}

func (s Step) outline() StepTitle {
	return StepTitle{ID: s.ID, Order: s.Order, Title: s.Title, Status: s.Status, Assignee: s.Assignee}
}

// Claim starts a step. Of several who claim at once, one wins, and a step with no assignee becomes theirs.
var Claim = action.DefineOn(action.Spec{
	Name: claimName, Title: "领取步骤", Who: action.Only(action.Member), Irreversible: true,
	Description: "Start a step whose earlier steps are done, and get their results and any reason for a rejection.",
}, findStep, claim)

func claim(c *action.Call, t target, _ StepInput) (Briefing, error) {
	if !t.mayClaim(c.Actor, t.step) {
		return Briefing{}, action.Forbidden("第 %d 步已经分配给别人。要接手的话，请让计划的创建者改派。", t.step.Place)
	}
	if err := t.require(c, Pending, "领取"); err != nil {
		return Briefing{}, err
	}
	current := t.current()
	if current != t.step {
		return Briefing{}, action.Refused("第 %d 步还没有完成，还没轮到第 %d 步。轮到时会有通知。", current.Place, t.step.Place)
	}
	t.step.AssigneeID = storage.OptionalID(c.Actor.UserID)
	t.step.Status = string(InProgress)
	t.step.Agent = c.Actor.Agent
	t.step.ClaimedAt = c.Stamp()
	c.Record(topicOf(t.step), "领取了第 %d 步", t.step.Place)
	if err := t.saveStep(c, t.step); err != nil {
		return Briefing{}, err
	}
	return t.brief(c)
}

func (t target) brief(c *action.Call) (Briefing, error) {
	roster, err := team.LoadRoster(c)
	if err != nil {
		return Briefing{}, err
	}
	whole, err := t.whole(c, roster)
	b := Briefing{Previous: []Output{}}
	for _, step := range whole.Steps {
		b.Outline = append(b.Outline, step.outline())
		last := step.Latest()
		if step.Order < t.step.Place {
			b.Previous = append(b.Previous, Output{step.Order, step.Title, last.Result, last.Summary, last.Attachments})
		} else if step.Order == t.step.Place {
			b.Assignment = Assignment{Step: step, Plan: whole.Heading}
		}
	}
	return b, err
}

// GetBriefing returns what [Claim] did, to the assignee of a step in progress.
var GetBriefing = action.DefineOn(action.Spec{
	Name: "get_plan_step_briefing", Title: "查看步骤的上下文", Who: action.Only(action.Member), Reads: true,
	Description: "Get again what claiming your step returned.",
}, findStep, func(c *action.Call, t target, _ StepInput) (Briefing, error) {
	if !holds(c.Actor, t.step) || StepStatus(t.step.Status) != InProgress {
		return Briefing{}, action.Forbidden("第 %d 步不是你正在做的步骤，请先领取。", t.step.Place)
	}
	return t.brief(c)
})

package plan

import (
	"fmt"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Approve passes a step and hands over to the next. Give the request the version that the approver saw,
// and a result that was submitted after it is never approved unread.
var Approve = action.DefineOn(action.Spec{
	Name: approveName, Title: "通过步骤", Who: action.Only(action.Member), Irreversible: true,
	Description: "Approve a submitted step. The plan's creator can, and the owner of the agent that did it; an agent never can.",
}, findStep, func(c *action.Call, t target, _ StepInput) (Progress, error) {
	if err := t.requireDecider(c, "通过"); err != nil {
		return Progress{}, err
	}
	c.Record(topicOf(t.step), "通过了第 %d 步", t.step.Place)
	return t.pass(c, c.Actor.UserID)
})

// RejectInput sends a step back.
type RejectInput struct {
	StepInput

	// Reason is needed. The verb checks that after the right and the state, whose refusals come first.
	Reason string `json:"reason,omitempty" label:"打回的原因" max:"2000" jsonschema:"What has to change. It is needed."`
}

// Reject makes a step pending again, for the same assignee. The submission stays in its history.
var Reject = action.DefineOn(action.Spec{
	Name: rejectName, Title: "打回步骤", Who: action.Only(action.Member), Irreversible: true,
	Description: "Send a submitted step back with a reason. Whoever may approve it can.",
}, findStep, reject)

func reject(c *action.Call, t target, in RejectInput) (Progress, error) {
	if err := t.requireDecider(c, "打回"); err != nil {
		return Progress{}, err
	}
	if in.Reason == "" {
		return Progress{}, action.Invalid("缺少打回的原因，请写明要改什么。").In("reason")
	}
	if err := t.addAuthor(c, t.step.ID); err != nil {
		return Progress{}, err
	}
	c.Record(topicOf(t.step), "打回了第 %d 步", t.step.Place)
	t.step.Status = string(Pending)
	t.step.ClaimedAt = storage.Time{}
	if err := t.decide(c, Rejected, c.Actor.UserID, in.Reason); err != nil {
		return Progress{}, err
	}
	if err := t.announceRejection(c, in.Reason); err != nil {
		return Progress{}, err
	}
	shown, err := t.show(c)
	return Progress{Assignment: shown}, err
}

func (t target) requireDecider(c *action.Call, verb string) error {
	if err := requirePerson(c.Actor); err != nil {
		return err
	}
	// Until a step is submitted it is open who will do it, so its assignee is told its status, not that they lack the right.
	undecided := StepStatus(t.step.Status) != WaitingApproval && holds(c.Actor, t.step)
	if !t.mayDecide(c.Actor, t.step) && !undecided {
		return action.Forbidden("只有计划的创建者，和执行这一步的 Agent 的主人，可以%s第 %d 步。请找他们处理。", verb, t.step.Place)
	}
	return t.require(c, WaitingApproval, verb)
}

func (t target) decide(c *action.Call, verdict Verdict, decider int64, reason string) error {
	err := c.DB.DecideStepSubmission(c, db.DecideStepSubmissionParams{
		StepID: t.step.ID, Verdict: string(verdict), DeciderID: storage.OptionalID(decider), Reason: reason, DecidedAt: c.Stamp(),
	})
	if err != nil {
		return err
	}
	return t.saveStep(c, t.step)
}

// pass finishes the step and hands over. The decider is 0 for a step that needs no approval.
func (t target) pass(c *action.Call, decider int64) (Progress, error) {
	t.step.Status = string(Done)
	if err := t.decide(c, Approved, decider, ""); err != nil {
		return Progress{}, err
	}
	if err := t.announcePass(c); err != nil {
		return Progress{}, err
	}
	roster, err := team.LoadRoster(c)
	if err != nil {
		return Progress{}, err
	}
	whole, err := t.whole(c, roster)
	if err != nil {
		return Progress{}, err
	}
	progress := Progress{Assignment: Assignment{Step: whole.Steps[t.step.Place-1], Plan: whole.Heading}}
	next := t.current()
	if next != nil {
		progress.NextStep = new(whole.Steps[next.Place-1].outline())
		c.Say("轮到第 %d 步", next.Place)
		return progress, nil
	}
	c.Say("计划已全部完成")
	if t.includes(c.Actor.UserID) {
		progress.Digest = digest(whole.Steps)
	}
	return progress, nil
}

func digest(steps []Step) string {
	lines := make([]string, len(steps))
	for i, step := range steps {
		lines[i] = fmt.Sprintf("%d. %s：%s", step.Order, step.Title, step.Latest().Summary)
	}
	return strings.Join(lines, "\n")
}

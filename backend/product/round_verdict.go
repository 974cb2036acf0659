package product

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// PassRound accepts the current round. A type that cannot be signed off leads on to the next type.
var PassRound = action.DefineOn(action.Spec{
	Name: "pass_sample_round", Title: "这轮样品通过", Who: samplers,
	Description: "Pass the current round. It must have no open blocking revision. If it is not marked received, a person confirms.",
}, find, passRound)

func passRound(c *action.Call, p *project, in NextRoundInput) (SampleTask, error) {
	t, err := p.pickRound(c, in, task.underReview)
	if err != nil {
		return SampleTask{}, err
	}
	if err := cmp.Or(c.Fresh(t.feedback()), t.checkUnderReview(), t.checkUnblocked()); err != nil {
		return SampleTask{}, err
	}
	if _, err := sampleType(c, in.Type); err != nil {
		return SampleTask{}, err
	}
	if t.beingMade() {
		if err := c.Confirm("%s还没有登记收到。确认样品已经到了，并且通过", t.roundName()); err != nil {
			return SampleTask{}, err
		}
	}
	if err := t.decide(c, Passed); err != nil {
		return SampleTask{}, err
	}
	if err := c.Reverse("undo_sample_pass", t.input()); err != nil {
		return SampleTask{}, err
	}
	if t.round.SignOff {
		passed, err := p.reportVerdict(c, t, "通过了%s", t.roundName())
		if p.outdated(t) {
			c.Say("它是按旧版需求单做的，提交审批前请沿用到新版，或再打一轮")
		}
		return passed, err
	}
	settings, err := team.LoadSettings(c)
	if err != nil {
		return SampleTask{}, err
	}
	next, err := p.nextRound(c, t, cmp.Or(in.Type, typeAfter(settings.SampleTypes, t.round.SampleType)), in.Due)
	if err != nil {
		return SampleTask{}, err
	}
	return p.reportVerdict(c, t, "通过了%s，接下来是第 %d 轮%s", t.roundName(), next.round.Number, next.round.SampleType)
}

// typeAfter returns the next sample type, or the last one when the list no longer holds this one.
func typeAfter(types []team.SampleType, name string) string {
	i := slices.IndexFunc(types, func(t team.SampleType) bool { return t.Name == name })
	if i < 0 || i == len(types)-1 {
		return types[len(types)-1].Name
	}
	return types[i+1].Name
}

// RejectRoundInput sends a round back.
type RejectRoundInput struct {
	NextRoundInput

	Reason string `json:"reason,omitempty" label:"原因" max:"2000" jsonschema:"What is wrong. It becomes a blocking revision."`
}

// RejectRound sends the current round back and opens the next, to which open revisions carry over.
var RejectRound = action.DefineOn(action.Spec{
	Name: "reject_sample_round", Title: "打回这轮样品", Who: samplers, HighRisk: true, Irreversible: true,
	Description: "Send the current round back to the factory with its open revisions, and open the next.",
}, find, rejectRound)

func rejectRound(c *action.Call, p *project, in RejectRoundInput) (SampleTask, error) {
	t, err := p.pickRound(c, in.NextRoundInput, task.underReview)
	if err != nil {
		return SampleTask{}, err
	}
	if _, err := sampleType(c, in.Type); err != nil {
		return SampleTask{}, err
	}
	if err := t.checkUnderReview(); err != nil {
		return SampleTask{}, err
	}
	carried := len(where(t.revisions, unsettled))
	if in.Reason != "" {
		carried++
	}
	question := fmt.Sprintf("打回%s%s，开始第 %d 轮，带上 %d 条未解决的意见", t.roundName(), because(in.Reason), t.round.Number+1, carried)
	if t.beingMade() {
		question = "这一轮还没有登记收到。" + question
	}
	if err := c.Confirm("%s", question); err != nil {
		return SampleTask{}, err
	}
	if err := t.decide(c, SentBack); err != nil {
		return SampleTask{}, err
	}
	if err := p.askAgain(c, t, in); err != nil {
		return SampleTask{}, err
	}
	return p.reportVerdict(c, t, "打回了%s%s，%d 条意见带到第 %d 轮", t.roundName(), because(in.Reason), carried, t.round.Number+1)
}

// askAgain opens the next round, and sends the factory its revisions as one list, with the reason among them.
func (p *project) askAgain(c *action.Call, t task, in RejectRoundInput) error {
	if in.Reason != "" {
		if _, err := p.addRevision(c, t, FeedbackInput{Text: in.Reason}); err != nil {
			return err
		}
	}
	if _, err := c.DB.SendRevisions(c, t.ID, c.Stamp()); err != nil {
		return err
	}
	_, err := p.nextRound(c, t, in.Type, in.Due)
	return err
}

// reportVerdict also hands a verdict that was given on a page back to the chat, which offers the next step.
func (p *project) reportVerdict(c *action.Call, t task, format string, args ...any) (SampleTask, error) {
	if err := p.news(notice.NextStep, link.SampleFeedback, "你"+format, args...).FollowUp(c); err != nil {
		return SampleTask{}, err
	}
	return p.report(c, t, t.verdicts(), format, args...)
}

// decide gives the latest round its verdict. One that was still being made has arrived, as a person has confirmed.
func (t task) decide(c *action.Call, verdict RoundStatus) error {
	if err := t.receive(c); err != nil {
		return err
	}
	return c.DB.DecideRound(c, db.DecideRoundParams{
		ID: t.round.ID, Status: string(verdict), DecidedBy: storage.OptionalID(c.Actor.UserID), DecidedAt: c.Stamp(),
	})
}

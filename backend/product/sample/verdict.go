package sample

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Pass accepts the current round. A type that cannot be signed off leads on to the next type.
var Pass = action.DefineOn(action.Spec{
	Name: flow.PassSampleRound, Title: "这轮样品通过", Who: state.Samplers,
	Description: "Pass the current round. It must have no open blocking revision. If it is not marked received, a person confirms.",
}, state.Find, pass)

func pass(c *action.Call, p *state.Project, in NextRoundInput) (product.SampleTask, error) {
	t, err := pickRound(c, p, in, state.Task.UnderReview)
	if err != nil {
		return product.SampleTask{}, err
	}
	if err := cmp.Or(c.Fresh(t.FeedbackTopic()), t.CheckUnderReview(), t.CheckUnblocked()); err != nil {
		return product.SampleTask{}, err
	}
	if _, err := state.SampleType(c, in.Type); err != nil {
		return product.SampleTask{}, err
	}
	if t.BeingMade() {
		if err := c.Confirm("%s还没有登记收到。确认样品已经到了，并且通过", t.RoundName()); err != nil {
			return product.SampleTask{}, err
		}
	}
	if err := decide(c, t, product.Passed); err != nil {
		return product.SampleTask{}, err
	}
	if err := c.Reverse(flow.UndoSamplePass, t.Input()); err != nil {
		return product.SampleTask{}, err
	}
	if t.Round.Approvable {
		passed, err := reportVerdict(c, p, t, "通过了%s", t.RoundName())
		if p.Outdated(t) {
			c.Say("它是按旧版需求单做的，提交审批前请沿用到新版，或再打一轮")
		}
		return passed, err
	}
	settings, err := team.LoadSettings(c)
	if err != nil {
		return product.SampleTask{}, err
	}
	next, err := p.NextRound(c, t, cmp.Or(in.Type, typeAfter(settings.SampleTypes, t.Round.SampleType)), in.Due)
	if err != nil {
		return product.SampleTask{}, err
	}
	return reportVerdict(c, p, t, "通过了%s，接下来是第 %d 轮%s", t.RoundName(), next.Round.Number, next.Round.SampleType)
}

// typeAfter returns the next sample type, or the last one when the list no longer holds this one.
func typeAfter(types []team.SampleType, name string) string {
	i := slices.IndexFunc(types, func(t team.SampleType) bool { return t.Name == name })
	if i < 0 || i == len(types)-1 {
		return types[len(types)-1].Name
	}
	return types[i+1].Name
}

// RejectInput sends a round back.
type RejectInput struct {
	NextRoundInput

	Reason string `json:"reason,omitempty" label:"原因" max:"2000" jsonschema:"What is wrong. It becomes a blocking revision."`
}

// Reject sends the current round back and opens the next, to which open revisions carry over.
var Reject = action.DefineOn(action.Spec{
	Name: flow.RejectSampleRound, Title: "打回这轮样品", Who: state.Samplers, HighRisk: true, Irreversible: true,
	Description: "Send the current round back to the factory with its open revisions, and open the next.",
}, state.Find, reject)

func reject(c *action.Call, p *state.Project, in RejectInput) (product.SampleTask, error) {
	t, err := pickRound(c, p, in.NextRoundInput, state.Task.UnderReview)
	if err != nil {
		return product.SampleTask{}, err
	}
	if _, err := state.SampleType(c, in.Type); err != nil {
		return product.SampleTask{}, err
	}
	if err := t.CheckUnderReview(); err != nil {
		return product.SampleTask{}, err
	}
	carried := len(seq.Where(t.Revisions, state.Unsettled))
	if in.Reason != "" {
		carried++
	}
	question := fmt.Sprintf("打回%s%s，开始第 %d 轮，带上 %d 条未解决的意见",
		t.RoundName(), state.Because(in.Reason), t.Round.Number+1, carried)
	if t.BeingMade() {
		question = "这一轮还没有登记收到。" + question
	}
	if err := c.Confirm("%s", question); err != nil {
		return product.SampleTask{}, err
	}
	if err := decide(c, t, product.SentBack); err != nil {
		return product.SampleTask{}, err
	}
	if err := p.AskAgain(c, t, in.Reason, in.Type, in.Due); err != nil {
		return product.SampleTask{}, err
	}
	return reportVerdict(c, p, t, "打回了%s%s，%d 条意见带到第 %d 轮",
		t.RoundName(), state.Because(in.Reason), carried, t.Round.Number+1)
}

// reportVerdict also hands a verdict that was given on a page back to the chat, which offers the next step.
func reportVerdict(
	c *action.Call, p *state.Project, t state.Task, format string, args ...any,
) (product.SampleTask, error) {
	if err := p.News(notice.NextStep, link.SampleFeedback, "你"+format, args...).FollowUp(c); err != nil {
		return product.SampleTask{}, err
	}
	return p.Report(c, t, t.VerdictTopic(), format, args...)
}

// decide gives the latest round its verdict. One that was still being made has arrived, as a person has confirmed.
func decide(c *action.Call, t state.Task, verdict product.RoundStatus) error {
	if err := t.Receive(c); err != nil {
		return err
	}
	return c.DB.DecideRound(c, db.DecideRoundParams{
		ID: t.Round.ID, Status: string(verdict), DecidedBy: storage.OptionalID(c.Actor.UserID), DecidedAt: c.Stamp(),
	})
}

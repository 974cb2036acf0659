package sample

import (
	"cmp"
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Pass accepts the current round. A type that cannot be signed off leads on to the next type, unless it is made alongside.
var Pass = action.DefineOn(action.Spec{
	Name: flow.PassSampleRound, Title: "这轮样品通过", Who: state.Samplers,
	Description: "Pass the current round, or some of its figures. It must have no open blocking revision. " +
		"If it is not marked received, a person confirms.",
}, state.Find, pass)

func pass(c *action.Call, p *state.Project, in NextRoundInput) (product.SampleTask, error) {
	t, err := pickRound(c, p, in, state.Task.UnderReview)
	if err != nil {
		return product.SampleTask{}, err
	}
	if err := cmp.Or(c.Fresh(t.FeedbackTopic(), state.TopicFigures), t.CheckUnderReview()); err != nil {
		return product.SampleTask{}, err
	}
	passing, rest, err := figuresToPass(p, t, in.Figures)
	if err != nil {
		return product.SampleTask{}, err
	}
	if len(rest) > 0 {
		return passSome(c, p, t, passing, rest)
	}
	return passRound(c, p, t, passing, in)
}

// passRound passes the round itself, with those of its figures that were left.
func passRound(c *action.Call, p *state.Project, t state.Task, figures []db.Figure, in NextRoundInput) (product.SampleTask, error) {
	if err := t.CheckUnblocked(); err != nil {
		return product.SampleTask{}, err
	}
	if _, err := p.NextType(c, t, in.Type); err != nil {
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
	if err := recordPasses(c, t, figures); err != nil {
		return product.SampleTask{}, err
	}
	if err := c.Reverse(flow.UndoSamplePass, t.Input()); err != nil {
		return product.SampleTask{}, err
	}
	if t.Alongside && in.Type == "" {
		return reportVerdict(c, p, t, "通过了%s", t.RoundName())
	}
	if t.Round.Approvable {
		passed, err := reportVerdict(c, p, t, "通过了%s", t.RoundName())
		if p.Outdated(t) {
			c.Say("它是按旧版需求单做的，提交审批前请沿用到新版，或再打一轮")
		}
		return passed, err
	}
	route, err := p.LoadRoute(c)
	if err != nil {
		return product.SampleTask{}, err
	}
	next, err := p.NextRound(c, t, cmp.Or(in.Type, route.After(t.Round.SampleType).Name), in.Due)
	if err != nil {
		return product.SampleTask{}, err
	}
	return reportVerdict(c, p, t, "通过了%s，接下来是第 %d 轮%s", t.RoundName(), next.Round.Number, next.Round.SampleType)
}

// RejectInput sends a round back.
type RejectInput struct {
	NextRoundInput

	Reason string `json:"reason,omitempty" label:"原因" max:"2000" jsonschema:"What is wrong. It becomes a blocking revision."`
}

// Reject sends the current round back and opens the next, to which open revisions carry over.
var Reject = action.DefineOn(action.Spec{
	Name: flow.RejectSampleRound, Title: "打回这轮样品", Who: state.Samplers, HighRisk: true, Irreversible: true,
	Description: "Send the current round back to the factory with its open revisions, and open the next. " +
		"Figures that have passed stay out of it.",
}, state.Find, reject)

func reject(c *action.Call, p *state.Project, in RejectInput) (product.SampleTask, error) {
	t, err := pickRound(c, p, in.NextRoundInput, state.Task.UnderReview)
	if err != nil {
		return product.SampleTask{}, err
	}
	if _, err := p.NextType(c, t, in.Type); err != nil {
		return product.SampleTask{}, err
	}
	if err := t.CheckUnderReview(); err != nil {
		return product.SampleTask{}, err
	}
	again, err := planSendBack(p, t, in.NextRoundInput)
	if err != nil {
		return product.SampleTask{}, err
	}
	carried := len(seq.Where(t.Revisions, state.Unsettled))
	if in.Reason != "" {
		carried++
	}
	question := fmt.Sprintf("打回%s%s，开始第 %d 轮%s，带上 %d 条未解决的意见",
		t.RoundName(), state.Because(in.Reason), t.Round.Number+1, again.aside(), carried)
	if t.BeingMade() {
		question = "这一轮还没有登记收到。" + question
	}
	if err := c.Confirm("%s", question); err != nil {
		return product.SampleTask{}, err
	}
	if err := sendBack(c, p, t, again, in); err != nil {
		return product.SampleTask{}, err
	}
	return reportVerdict(c, p, t, "打回了%s%s，%d 条意见带到第 %d 轮%s",
		t.RoundName(), state.Because(in.Reason), carried, t.Round.Number+1, again.aside())
}

func sendBack(c *action.Call, p *state.Project, t state.Task, again remake, in RejectInput) error {
	if err := decide(c, t, product.SentBack); err != nil {
		return err
	}
	reason := in.Reason
	if reason != "" && len(again.figures) == 1 { // It can only be about that one.
		if _, err := p.AddRevision(c, t, state.NewRevision{Text: reason, Blocking: true, Figure: again.figures[0]}); err != nil {
			return err
		}
		reason = ""
	}
	if err := p.AskAgain(c, t, reason, in.Type, in.Due); err != nil {
		return err
	}
	return again.carry(c, p, t)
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

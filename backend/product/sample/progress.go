package sample

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// ReceiveInput says that a sample has arrived, and may describe it.
type ReceiveInput struct {
	product.TaskInput
	product.RoundDetails

	Received string   `json:"received,omitempty" label:"收样日期" jsonschema:"The day that it arrived, as YYYY-MM-DD, if not today."`
	Assets   []string `json:"assets,omitempty" label:"样品照片" jsonschema:"Ids of uploaded photos or videos of the sample."`
}

// Validate checks the dates.
func (in *ReceiveInput) Validate() error {
	return errors.Join(product.TidyDate("shipped", &in.Shipped), product.TidyDate("received", &in.Received))
}

// Receive marks the current round as received.
var Receive = action.DefineOn(action.Spec{
	Name: flow.ReceiveSampleRound, Title: "样品到了", Who: state.Samplers,
	Description: "Mark the current round as received, with any photos and measurements.",
}, state.Find, func(c *action.Call, p *state.Project, in ReceiveInput) (product.SampleTask, error) {
	t, err := p.PickTask(c, in.TaskInput, state.Task.BeingMade)
	if err != nil {
		return product.SampleTask{}, err
	}
	if !t.BeingMade() {
		return product.SampleTask{}, action.Refused("%s已经收到了，不用再登记。可以直接提意见、通过或打回。", t.RoundName())
	}
	if err := describeRound(c, p, t, in); err != nil {
		return product.SampleTask{}, err
	}
	if err := t.Receive(c); err != nil {
		return product.SampleTask{}, err
	}
	if err := reverseRound(c, p, t); err != nil {
		return product.SampleTask{}, err
	}
	return p.Report(c, t, t.ProgressTopic(), "收到了%s", t.RoundName())
})

// UpdateInput changes the current round. What is left out stays.
type UpdateInput struct {
	ReceiveInput

	Due    string        `json:"due,omitempty" label:"交期" jsonschema:"A new due date, as YYYY-MM-DD."`
	Reason string        `json:"reason,omitempty" label:"改期原因" max:"2000" jsonschema:"Why the date moved."`
	Cause  product.Party `json:"cause,omitempty" label:"改期是因为" jsonschema:"studio or factory; by default the factory, unless the brief has changed."`
	Clear  []string      `json:"clear,omitempty" label:"要清空的项" jsonschema:"Details to empty, such as tracking; received undoes the receipt."`
}

// Validate checks the dates and the cause.
func (in *UpdateInput) Validate() error {
	if !slices.Contains([]product.Party{"", product.PartyStudio, product.PartyFactory}, in.Cause) {
		return action.Invalid("改期只能是因为我们或工厂，请选一个。").In("cause").Hinting("Give studio or factory.")
	}
	clearable := append(in.Lines(), product.Line{Name: "received"}, product.Line{Name: "due"})
	return errors.Join(in.ReceiveInput.Validate(), product.TidyDate("due", &in.Due),
		product.CheckClear(in.Clear, clearable))
}

// Update moves the due date, or notes shipping, measurements and photos.
var Update = action.DefineOn(action.Spec{
	Name: flow.UpdateSampleRound, Title: "更新样品信息", Who: state.Samplers,
	Description: "Move the current round's due date, or add its tracking number, measurements and photos.",
}, state.Find, update)

func update(c *action.Call, p *state.Project, in UpdateInput) (product.SampleTask, error) {
	t, err := p.PickTask(c, in.TaskInput, state.Task.UnderReview)
	if err != nil {
		return product.SampleTask{}, err
	}
	topic := t.VerdictTopic() + " details"
	if err := cmp.Or(c.Fresh(topic), t.CheckUnderReview()); err != nil {
		return product.SampleTask{}, err
	}
	before := t
	if slices.Contains(in.Clear, "due") && in.Due == "" && t.Round.Due != "" {
		if err := t.ClearDue(c); err != nil {
			return product.SampleTask{}, err
		}
		c.Record(topic, "清掉了%s的交期 %s", t.RoundName(), t.Round.Due)
	}
	if slices.Contains(in.Clear, "received") && t.Round.Status == string(product.Received) {
		if err := c.DB.UndoArrival(c, t.Round.ID); err != nil {
			return product.SampleTask{}, err
		}
		c.Record(topic, "把%s改回了还没收到", t.RoundName())
		t.Round.ReceivedAt = storage.Time{}
	}
	t.Round.Details = state.Encode(state.Decode[product.RoundDetails](t.Round.Details, state.Blanks(in.Clear)))
	if err := describeRound(c, p, t, in.ReceiveInput); err != nil {
		return product.SampleTask{}, err
	}
	moved := in.Due != "" && in.Due != t.Round.Due
	if moved {
		if err := p.MoveDue(c, t, in.Due, in.Cause); err != nil {
			return product.SampleTask{}, err
		}
	}
	if err := reverseRound(c, p, before); err != nil {
		return product.SampleTask{}, err
	}
	if moved {
		was := cmp.Or(t.Round.Due, "未定")
		return p.Report(c, t, topic, "把%s的交期从 %s 改到 %s%s", t.RoundName(), was, in.Due, state.Because(in.Reason))
	}
	c.Record(topic, "更新了%s的信息", t.RoundName())
	v, err := p.View(c)
	if err != nil {
		return product.SampleTask{}, err
	}
	return v.SampleTask(t.ID), nil
}

// reverseRound declares the update that brings back what has changed of the task's round.
func reverseRound(c *action.Call, p *state.Project, t state.Task) error {
	latest, err := p.Latest(c)
	if err != nil {
		return err
	}
	before := t.Round
	after := latest.Task(t.ID).Round
	if before == after {
		return nil
	}
	back := UpdateInput{ReceiveInput: ReceiveInput{TaskInput: t.Input()}}
	back.RoundDetails, back.Clear = state.Overwritten(state.Decode[product.RoundDetails](before.Details),
		state.Decode[product.RoundDetails](after.Details))
	switch {
	case before.ReceivedAt.Equal(after.ReceivedAt.Time):
	case before.ReceivedAt.IsZero():
		back.Clear = append(back.Clear, "received")
	default:
		back.Received = c.Local(before.ReceivedAt).Format(time.DateOnly)
	}
	switch {
	case before.Due == after.Due:
	case before.Due == "":
		back.Clear = append(back.Clear, "due")
	case before.AgreedDue == after.AgreedDue:
		back.Due = before.Due
		back.Cause = product.PartyFactory
	default: // The date that the factory is judged against moved too, and must move back.
		back.Due = before.Due
		back.Cause = product.PartyStudio
	}
	return c.Reverse(flow.UpdateSampleRound, back)
}

func describeRound(c *action.Call, p *state.Project, t state.Task, in ReceiveInput) error {
	if _, err := addPhotos(c, p, t, in.Assets); err != nil {
		return err
	}
	if err := dateArrival(c, t, in.Received); err != nil {
		return err
	}
	return c.DB.DescribeRound(c, t.Round.ID,
		state.Encode(state.Decode[product.RoundDetails](t.Round.Details, state.Encode(in.RoundDetails))))
}

// dateArrival says on which day the sample came, so that a late entry does not count against the factory.
func dateArrival(c *action.Call, t state.Task, date string) error {
	if date == "" || date == c.Local(t.Round.ReceivedAt).Format(time.DateOnly) {
		return nil
	}
	if date > c.Today() {
		return action.Invalid("收样日期 %s 还没到，请填今天或更早的日期。", date).In("received")
	}
	return c.DB.DateArrival(c, t.Round.ID, storage.At(c.Now.AddDate(0, 0, -state.DaysSince(c, date))))
}

// NextRoundInput names a task's current round, and may describe the round that comes next.
type NextRoundInput struct {
	product.TaskInput

	RoundType string `json:"round_type,omitempty" label:"这一轮的样品类型" jsonschema:"The type that the person named, if any. A current round of another type is refused."`
	Type      string `json:"type,omitempty" label:"下一轮的样品类型" jsonschema:"The next round's sample type."`
	Due       string `json:"due,omitempty" label:"下一轮的交期" jsonschema:"The next round's due date, as YYYY-MM-DD."`

	Figures []string `json:"figures,omitempty" label:"哪几款" jsonschema:"In a series, the figures to pass or to make again, by name or code. By default, all in the round."`
}

// Validate checks the date.
func (in *NextRoundInput) Validate() error { return product.TidyDate("due", &in.Due) }

// pickRound is [state.Project.PickTask] for an input that may say what type the current round is.
func pickRound(c *action.Call, p *state.Project, in NextRoundInput, fits func(state.Task) bool) (state.Task, error) {
	named := func(t state.Task) bool {
		return in.RoundType == "" || text.Key(in.RoundType) == text.Key(t.Round.SampleType)
	}
	t, err := p.PickTask(c, in.TaskInput, func(t state.Task) bool { return fits(t) && named(t) })
	if err != nil || named(t) {
		return t, err
	}
	return t, action.Refused("现在这一轮是%s，不是「%s」，什么都没有改动。请核对是哪个样品。",
		t.RoundName(), text.Clip(in.RoundType, 30)).In("round_type")
}

// OpenRound asks for one more sample after a pass, as when the brief has changed.
var OpenRound = action.DefineOn(action.Spec{
	Name: flow.OpenSampleRound, Title: "再打一轮", Who: state.Samplers, Irreversible: true,
	Description: "After a passed round, ask the factory for another. The pass is superseded.",
}, state.Find, func(c *action.Call, p *state.Project, in NextRoundInput) (product.SampleTask, error) {
	t, err := pickRound(c, p, in, func(t state.Task) bool { return !t.UnderReview() })
	if err != nil {
		return product.SampleTask{}, err
	}
	if t.UnderReview() {
		return product.SampleTask{}, action.Refused("%s还没有结论，请先通过或打回。", t.RoundName())
	}
	named, err := p.FindFigures(in.Figures)
	if err != nil {
		return product.SampleTask{}, err
	}
	again := planRemake(p, t, named, in.Type)
	if err := c.DB.SupersedeRound(c, t.Round.ID, c.Stamp()); err != nil {
		return product.SampleTask{}, err
	}
	if t, err = p.NextRound(c, t, in.Type, in.Due); err != nil {
		return product.SampleTask{}, err
	}
	if err := again.carry(c, p, t); err != nil {
		return product.SampleTask{}, err
	}
	return p.Report(c, t, t.VerdictTopic(), "开始了%s%s", t.RoundName(), again.aside())
})

package product

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// ReceiveInput says that a sample has arrived, and may describe it.
type ReceiveInput struct {
	TaskInput
	RoundDetails

	Received string   `json:"received,omitempty" label:"收样日期" jsonschema:"The day that it arrived, as YYYY-MM-DD, if not today."`
	Assets   []string `json:"assets,omitempty" label:"样品照片" jsonschema:"Ids of uploaded photos or videos of the sample."`
}

// Validate checks the dates.
func (in *ReceiveInput) Validate() error {
	return errors.Join(tidyDate("shipped", &in.Shipped), tidyDate("received", &in.Received))
}

// ReceiveRound marks the current round as received.
var ReceiveRound = action.DefineOn(action.Spec{
	Name: "receive_sample_round", Title: "样品到了", Who: samplers,
	Description: "Mark the current round as received, with any photos and measurements.",
}, find, func(c *action.Call, p *project, in ReceiveInput) (SampleTask, error) {
	t, err := p.pickTask(c, in.TaskInput, task.beingMade)
	if err != nil {
		return SampleTask{}, err
	}
	if !t.beingMade() {
		return SampleTask{}, action.Refused("%s已经收到了，不用再登记。可以直接提意见、通过或打回。", t.roundName())
	}
	if err := p.describeRound(c, t, in); err != nil {
		return SampleTask{}, err
	}
	if err := t.receive(c); err != nil {
		return SampleTask{}, err
	}
	if err := p.reverseRound(c, t); err != nil {
		return SampleTask{}, err
	}
	return p.report(c, t, t.progress(), "收到了%s", t.roundName())
})

// UpdateRoundInput changes the current round. What is left out stays.
type UpdateRoundInput struct {
	ReceiveInput

	Due    string   `json:"due,omitempty" label:"交期" jsonschema:"A new due date, as YYYY-MM-DD."`
	Reason string   `json:"reason,omitempty" label:"改期原因" max:"2000" jsonschema:"Why the date moved."`
	Cause  Party    `json:"cause,omitempty" label:"改期是因为" jsonschema:"studio or factory; by default the factory, unless the brief has changed."`
	Clear  []string `json:"clear,omitempty" label:"要清空的项" jsonschema:"Details to empty, such as tracking; received undoes the receipt."`
}

// Validate checks the dates and the cause.
func (in *UpdateRoundInput) Validate() error {
	if !slices.Contains([]Party{"", PartyStudio, PartyFactory}, in.Cause) {
		return action.Invalid("改期只能是因为我们或工厂，请选一个。").In("cause").Hinting("Give studio or factory.")
	}
	clearable := append(in.Lines(), Line{Name: "received"}, Line{Name: "due"})
	return errors.Join(in.ReceiveInput.Validate(), tidyDate("due", &in.Due), checkClear(in.Clear, clearable))
}

// UpdateRound moves the due date, or notes shipping, measurements and photos.
var UpdateRound = action.DefineOn(action.Spec{
	Name: "update_sample_round", Title: "更新样品信息", Who: samplers,
	Description: "Move the current round's due date, or add its tracking number, measurements and photos.",
}, find, updateRound)

func updateRound(c *action.Call, p *project, in UpdateRoundInput) (SampleTask, error) {
	t, err := p.pickTask(c, in.TaskInput, task.underReview)
	if err != nil {
		return SampleTask{}, err
	}
	topic := t.verdicts() + " details"
	if err := cmp.Or(c.Fresh(topic), t.checkUnderReview()); err != nil {
		return SampleTask{}, err
	}
	before := t
	if slices.Contains(in.Clear, "due") && in.Due == "" && t.round.Due != "" {
		if err := t.clearDue(c); err != nil {
			return SampleTask{}, err
		}
		c.Record(topic, "清掉了%s的交期 %s", t.roundName(), t.round.Due)
	}
	if slices.Contains(in.Clear, "received") && t.round.Status == string(Received) {
		if err := c.DB.UndoReceipt(c, t.round.ID); err != nil {
			return SampleTask{}, err
		}
		c.Record(topic, "把%s改回了还没收到", t.roundName())
		t.round.ReceivedAt = storage.Time{}
	}
	t.round.Details = encode(decode[RoundDetails](t.round.Details, blanks(in.Clear)))
	if err := p.describeRound(c, t, in.ReceiveInput); err != nil {
		return SampleTask{}, err
	}
	moved := in.Due != "" && in.Due != t.round.Due
	if moved {
		if err := p.moveDue(c, t, in.Due, in.Cause); err != nil {
			return SampleTask{}, err
		}
	}
	if err := p.reverseRound(c, before); err != nil {
		return SampleTask{}, err
	}
	if moved {
		was := cmp.Or(t.round.Due, "未定")
		return p.report(c, t, topic, "把%s的交期从 %s 改到 %s%s", t.roundName(), was, in.Due, because(in.Reason))
	}
	c.Record(topic, "更新了%s的信息", t.roundName())
	v, err := p.viewAfter(c)
	return v.sampleTask(t.ID), err
}

// reverseRound declares the update that brings back what has changed of the task's round.
func (p *project) reverseRound(c *action.Call, t task) error {
	if err := p.reload(c); err != nil {
		return err
	}
	before := t.round
	after := p.task(t.ID).round
	if before == after {
		return nil
	}
	back := UpdateRoundInput{ReceiveInput: ReceiveInput{TaskInput: t.input()}}
	back.RoundDetails, back.Clear = overwritten(decode[RoundDetails](before.Details), decode[RoundDetails](after.Details))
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
		back.Cause = PartyFactory
	default: // The date that the factory is judged against moved too, and must move back.
		back.Due = before.Due
		back.Cause = PartyStudio
	}
	return c.Reverse("update_sample_round", back)
}

func (p *project) describeRound(c *action.Call, t task, in ReceiveInput) error {
	if _, err := p.addPhotos(c, t, in.Assets); err != nil {
		return err
	}
	if err := t.dateReceipt(c, in.Received); err != nil {
		return err
	}
	return c.DB.DescribeRound(c, t.round.ID, encode(decode[RoundDetails](t.round.Details, encode(in.RoundDetails))))
}

// dateReceipt says on which day the sample came, so that a late entry does not count against the factory.
func (t task) dateReceipt(c *action.Call, date string) error {
	if date == "" || date == c.Local(t.round.ReceivedAt).Format(time.DateOnly) {
		return nil
	}
	if date > c.Today() {
		return action.Invalid("收样日期 %s 还没到，请填今天或更早的日期。", date).In("received")
	}
	return c.DB.DateReceipt(c, t.round.ID, storage.At(c.Now.AddDate(0, 0, -daysSince(c, date))))
}

// NextRoundInput names a task's current round, and may describe the round that comes next.
type NextRoundInput struct {
	TaskInput

	RoundType string `json:"round_type,omitempty" label:"这一轮的样品类型" jsonschema:"The type that the person named, if any. A current round of another type is refused."`
	Type      string `json:"type,omitempty" label:"下一轮的样品类型" jsonschema:"The next round's sample type."`
	Due       string `json:"due,omitempty" label:"下一轮的交期" jsonschema:"The next round's due date, as YYYY-MM-DD."`
}

// Validate checks the date.
func (in *NextRoundInput) Validate() error { return tidyDate("due", &in.Due) }

// pickRound is [project.pickTask] for an input that may say what type the current round is.
func (p *project) pickRound(c *action.Call, in NextRoundInput, fits func(task) bool) (task, error) {
	named := func(t task) bool { return in.RoundType == "" || text.Key(in.RoundType) == text.Key(t.round.SampleType) }
	t, err := p.pickTask(c, in.TaskInput, func(t task) bool { return fits(t) && named(t) })
	if err != nil || named(t) {
		return t, err
	}
	return t, action.Refused("现在这一轮是%s，不是「%s」，什么都没有改动。请核对是哪个样品。",
		t.roundName(), text.Clip(in.RoundType, 30)).In("round_type")
}

// OpenRound asks for one more sample after a pass, as when the brief has changed.
var OpenRound = action.DefineOn(action.Spec{
	Name: "open_sample_round", Title: "再打一轮", Who: samplers, Irreversible: true,
	Description: "After a passed round, ask the factory for another. The pass is superseded.",
}, find, func(c *action.Call, p *project, in NextRoundInput) (SampleTask, error) {
	t, err := p.pickRound(c, in, func(t task) bool { return !t.underReview() })
	if err != nil {
		return SampleTask{}, err
	}
	if t.underReview() {
		return SampleTask{}, action.Refused("%s还没有结论，请先通过或打回。", t.roundName())
	}
	if err := c.DB.SupersedeRound(c, t.round.ID, c.Stamp()); err != nil {
		return SampleTask{}, err
	}
	if t, err = p.nextRound(c, t, in.Type, in.Due); err != nil {
		return SampleTask{}, err
	}
	return p.report(c, t, t.verdicts(), "开始了%s", t.roundName())
})

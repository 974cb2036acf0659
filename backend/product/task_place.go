package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// CreateTaskInput is an order for a sample.
type CreateTaskInput struct {
	Input

	Factory string     `json:"factory" label:"工厂" max:"100" jsonschema:"The factory's name. A new name adds a factory."`
	Due     string     `json:"due" label:"交期" jsonschema:"The last day for the sample, as YYYY-MM-DD."`
	Quote   money.Yuan `json:"quote,omitempty" label:"打样费" jsonschema:"The sample fee in yuan, as a decimal string. For buyers and managers."`
	Type    string     `json:"type,omitempty" label:"样品类型" jsonschema:"One of the studio's sample types; by default one that can be signed off."`
	Note    string     `json:"note,omitempty" label:"给工厂的说明" jsonschema:"What the factory should know."`
}

// Validate checks the date and the fee.
func (in *CreateTaskInput) Validate() error {
	if _, err := in.Quote.Fen("quote"); err != nil {
		return err
	}
	return tidyDate("due", &in.Due)
}

// CreateTask orders a sample. A project may sample at several factories, with one open task at each.
var CreateTask = action.DefineOn(action.Spec{
	Name: "create_sample_task", Title: "下打样任务", Who: samplers, Creates: true,
	Description: "Order a sample from a factory. The current brief must be confirmed.",
}, find, createTask)

func createTask(c *action.Call, p *project, in CreateTaskInput) (SampleTask, error) {
	if in.Quote != "" && !c.Actor.Has(buyers.Roles...) {
		return SampleTask{}, action.Forbidden("只有%s可以填报价。请先不带报价下任务，再请他们补录。", buyers).In("quote")
	}
	brief, err := p.needBrief()
	if err != nil {
		return SampleTask{}, err
	}
	if !confirmed(brief) {
		return SampleTask{}, action.Refused("%s 的建模需求单 v%d 还没有确认，请先确认再打样。", p.Label(), brief.Version)
	}
	t, err := p.placeTask(c, brief, in)
	if err != nil {
		return SampleTask{}, err
	}
	back := CancelTaskInput{TaskInput: t.input(), Reason: undone, BackToModeling: p.stage() == flow.Modeling}
	if err := c.Reverse("cancel_sample_task", back); err != nil {
		return SampleTask{}, err
	}
	if err := p.recordOrMove(c, flow.Sampling, "向 %s 下了打样任务 %s，交期 %s", t.factory.Name, t.code(), in.Due); err != nil {
		return SampleTask{}, err
	}
	if in.Due < c.Today() {
		c.Say("注意这个交期已经过了")
	}
	if in.Quote != "" {
		if err := p.addQuote(c, QuoteInput{Factory: in.Factory, Prices: Prices{SampleFee: in.Quote}}); err != nil {
			return SampleTask{}, err
		}
	}
	news := p.news(notice.SampleUpdate, link.SampleFeedback, "%s 向 %s 下了打样任务，交期 %s", c.Actor.Name, t.factory.Name, in.Due)
	if err := news.Tell(c, p.OwnerID); err != nil {
		return SampleTask{}, err
	}
	v, err := p.viewAfter(c)
	return v.sampleTask(t.ID), err
}

// placeTask adds a task and its first round.
func (p *project) placeTask(c *action.Call, brief db.Brief, in CreateTaskInput) (t task, err error) {
	kind, err := sampleType(c, in.Type)
	if err != nil {
		return t, err
	}
	if t.factory, err = ensureFactory(c, in.Factory); err != nil {
		return t, err
	}
	if other, found := last(p.openTasks(), func(other task) bool { return other.FactoryID == t.factory.ID }); found {
		return t, action.Conflict("%s 在 %s 已经有打样任务 %s 了。请在那个任务里继续，或先取消它。", p.Label(), t.factory.Name, other.code())
	}
	t.SampleTask, err = c.DB.AddSampleTask(c, db.AddSampleTaskParams{
		ProjectID: p.ID, FactoryID: t.factory.ID, Note: in.Note, PlacedBy: c.Actor.UserID, CreatedAt: c.Stamp(),
	})
	if err != nil {
		return t, err
	}
	return t.withNewRound(c, brief, kind, in.Due)
}

// CancelTaskInput names a sample task, and may say why it ends.
type CancelTaskInput struct {
	TaskInput

	Reason string `json:"reason,omitempty" label:"原因" max:"2000" jsonschema:"Why."`
	// BackToModeling is for an order that was a slip.
	BackToModeling bool `json:"back_to_modeling,omitempty" label:"回到建模" jsonschema:"If no other task is open, return to modeling."`
}

// CancelTask ends one factory's work.
var CancelTask = action.DefineOn(action.Spec{
	Name: "cancel_sample_task", Title: "取消打样任务", Who: samplers, HighRisk: true, Irreversible: true,
	Description: "Cancel a sample task. Its rounds are superseded, passed ones too.",
}, find, func(c *action.Call, p *project, in CancelTaskInput) (SampleTask, error) {
	t, err := p.pickTask(c, in.TaskInput, anyTask)
	if err != nil {
		return SampleTask{}, err
	}
	goesBack := in.BackToModeling && len(p.openTasks()) == 1
	effect := "它的样品不能再用来提交审批"
	if goesBack {
		effect += "，项目回到建模"
	}
	if err := c.Confirm("取消 %s 的打样任务 %s%s，%s", t.factory.Name, t.code(), because(in.Reason), effect); err != nil {
		return SampleTask{}, err
	}
	if err := supersede(c, t.rounds); err != nil {
		return SampleTask{}, err
	}
	if err := c.DB.EndSampleTask(c, t.ID, string(TaskCancelled)); err != nil {
		return SampleTask{}, err
	}
	if goesBack {
		if err := p.move(c, flow.Modeling, "不再打样"); err != nil {
			return SampleTask{}, err
		}
	}
	return p.report(c, t, action.Life, "取消了 %s 的打样任务 %s%s", t.factory.Name, t.code(), because(in.Reason))
})

// closeTasks closes the open tasks, and with them the rounds that were still under way.
func (p *project) closeTasks(c *action.Call) error {
	for _, t := range p.openTasks() {
		if err := supersede(c, where(t.rounds, undecided)); err != nil {
			return err
		}
		if err := c.DB.EndSampleTask(c, t.ID, string(TaskClosed)); err != nil {
			return err
		}
	}
	return nil
}

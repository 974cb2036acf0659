package sample

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// CreateTaskInput is an order for a sample.
type CreateTaskInput struct {
	product.Input

	Factory string     `json:"factory" label:"工厂" max:"100" jsonschema:"The factory's name. A new name adds a factory."`
	Due     string     `json:"due" label:"交期" jsonschema:"The last day for the sample, as YYYY-MM-DD."`
	Quote   money.Yuan `json:"quote,omitempty" label:"打样费" jsonschema:"The sample fee in yuan, as a decimal string. For buyers and managers."`
	Type    string     `json:"type,omitempty" label:"样品类型" jsonschema:"One of the route's sample types; by default one that can be signed off."`
	Note    string     `json:"note,omitempty" label:"给工厂的说明" jsonschema:"What the factory should know."`
}

// Validate checks the date and the fee.
func (in *CreateTaskInput) Validate() error {
	if _, err := in.Quote.Fen("quote"); err != nil {
		return err
	}
	return product.TidyDate("due", &in.Due)
}

// CreateTask orders a sample. A project may sample at several factories, with one open task at each,
// and one more there for what is made alongside.
var CreateTask = action.DefineOn(action.Spec{
	Name: flow.CreateSampleTask, Title: "下打样任务", Who: state.Samplers, Creates: true,
	Description: "Order a sample from a factory. The current brief must be confirmed.",
}, state.Find, createTask)

func createTask(c *action.Call, p *state.Project, in CreateTaskInput) (product.SampleTask, error) {
	if in.Quote != "" && !c.Actor.Has(state.Buyers.Roles...) {
		return product.SampleTask{}, action.Forbidden("只有%s可以填报价。请先不带报价下任务，再请他们补录。", state.Buyers).In("quote")
	}
	brief, err := p.NeedBrief()
	if err != nil {
		return product.SampleTask{}, err
	}
	if !state.Confirmed(brief) {
		return product.SampleTask{}, action.Refused("%s 的%s v%d 还没有确认，请先确认再打样。", p.Label(), p.BriefName(), brief.Version)
	}
	t, err := p.PlaceTask(c, brief, state.NewTask{Factory: in.Factory, Type: in.Type, Due: in.Due, Note: in.Note})
	if err != nil {
		return product.SampleTask{}, err
	}
	back := CancelTaskInput{TaskInput: t.Input(), Reason: state.Undone, BackToModeling: p.Stage() == flow.Modeling}
	if err := c.Reverse(flow.CancelSampleTask, back); err != nil {
		return product.SampleTask{}, err
	}
	if err := p.RecordOrMove(c, flow.Sampling, "向 %s 下了打样任务 %s，交期 %s", t.Factory.Name, t.Code(), in.Due); err != nil {
		return product.SampleTask{}, err
	}
	if err := linkFactory(c, p, t); err != nil {
		return product.SampleTask{}, err
	}
	if in.Due < c.Today() {
		c.Say("注意这个交期已经过了")
	}
	if in.Quote != "" {
		if err := p.AddQuote(c,
			product.QuoteInput{Factory: in.Factory, Prices: product.Prices{SampleFee: in.Quote}}); err != nil {
			return product.SampleTask{}, err
		}
	}
	news := p.News(notice.SampleUpdate, link.SampleFeedback, "%s 向 %s 下了打样任务，交期 %s", c.Actor.Name, t.Factory.Name, in.Due)
	if err := news.Tell(c, p.OwnerID); err != nil {
		return product.SampleTask{}, err
	}
	v, err := p.View(c)
	if err != nil {
		return product.SampleTask{}, err
	}
	return v.SampleTask(t.ID), nil
}

// linkFactory has a link ready for a buyer who orders in person, and is about to write to the factory.
func linkFactory(c *action.Call, p *state.Project, t state.Task) error {
	kept, err := p.SettleEnquiries(c, t)
	inPerson := c.Via == action.ViaChat || c.Via == action.ViaPage
	if err == nil && !kept && inPerson && product.ForSample.Who().Allows(c.Actor, p) {
		_, err = link.Grant(c, link.Factory, p.Code(), t.Code())
	}
	return err
}

// CancelTaskInput names a sample task, and may say why it ends.
type CancelTaskInput struct {
	product.TaskInput

	Reason string `json:"reason,omitempty" label:"原因" max:"2000" jsonschema:"Why."`
	// BackToModeling is for an order that was a slip.
	BackToModeling bool `json:"back_to_modeling,omitempty" label:"回到建模" jsonschema:"If no other task is open, return to modeling."`
}

// CancelTask ends one factory's work.
var CancelTask = action.DefineOn(action.Spec{
	Name: flow.CancelSampleTask, Title: "取消打样任务", Who: state.Samplers, HighRisk: true, Irreversible: true,
	Description: "Cancel a sample task. Its rounds are superseded, passed ones too.",
}, state.Find, func(c *action.Call, p *state.Project, in CancelTaskInput) (product.SampleTask, error) {
	t, err := p.PickTask(c, in.TaskInput, state.AnyTask)
	if err != nil {
		return product.SampleTask{}, err
	}
	goesBack := in.BackToModeling && len(p.OpenTasks()) == 1
	effect := "它的样品不能再用来提交审批"
	if goesBack {
		effect += p.Kind().Reword("，项目回到建模")
	}
	if err := c.Confirm("取消 %s 的打样任务 %s%s，%s", t.Factory.Name, t.Code(), state.Because(in.Reason), effect); err != nil {
		return product.SampleTask{}, err
	}
	if err := state.Supersede(c, t.Rounds); err != nil {
		return product.SampleTask{}, err
	}
	if err := c.DB.EndSampleTask(c, t.ID, string(product.TaskCancelled)); err != nil {
		return product.SampleTask{}, err
	}
	if in.Reason == state.Undone {
		if err := p.RestoreEnquiries(c, t); err != nil {
			return product.SampleTask{}, err
		}
	}
	if goesBack {
		if err := p.Move(c, flow.Modeling, "不再打样"); err != nil {
			return product.SampleTask{}, err
		}
	}
	return p.Report(c, t, action.Life, "取消了 %s 的打样任务 %s%s", t.Factory.Name, t.Code(), state.Because(in.Reason))
})

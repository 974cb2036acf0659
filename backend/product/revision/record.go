package revision

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// RecordInput is a new revision. Its text is enough.
type RecordInput struct {
	product.TaskInput
	product.RevisionDetails
	product.PinInput

	Text     string   `json:"text" label:"修改意见" jsonschema:"What is wrong."`
	Figure   string   `json:"figure,omitempty" label:"哪一款" jsonschema:"In a series, the figure that it is about, by name or code. By default, all."`
	Blocking *bool    `json:"blocking,omitempty" label:"必改" jsonschema:"Whether it must be fixed before a pass. True by default."`
	Assets   []string `json:"assets,omitempty" label:"照片" jsonschema:"Ids of uploaded photos that show it."`
}

// Record adds a revision to a task.
var Record = action.DefineOn(action.Spec{
	Name: flow.RecordSampleFeedback, Title: "提修改意见", Who: action.Only(action.Member), Creates: true,
	Description: "Add a revision to the current sample round.",
}, state.Find, record)

func record(c *action.Call, p *state.Project, in RecordInput) (product.Revision, error) {
	t, err := p.PickTask(c, in.TaskInput, state.AnyTask)
	if err != nil {
		return product.Revision{}, err
	}
	figure, err := p.FindFigure("figure", in.Figure)
	if err != nil {
		return product.Revision{}, err
	}
	row, err := p.AddRevision(c, t, state.NewRevision{
		Text: in.Text, Details: in.RevisionDetails, Blocking: in.Blocking == nil || *in.Blocking, Figure: figure,
	})
	if err != nil {
		return product.Revision{}, err
	}
	row, err = illustrate(c, p, row, in.PinInput, in.Assets)
	if err != nil {
		return product.Revision{}, err
	}
	severity := "建议"
	if row.Blocking {
		severity = "必改意见"
	}
	what := "对" + t.RoundName() + state.Because(figure.Name) + "提了" + severity + " " + state.RevisionName(row)
	c.Record(t.FeedbackTopic(), "%s", what)
	if err := c.Reverse(flow.DeleteRevision, Input{Revision: state.RevisionCode(row)}); err != nil {
		return product.Revision{}, err
	}
	if err := p.News(notice.Feedback, link.SampleFeedback, "%s %s", c.Actor.Name, what).Tell(c, p.OwnerID,
		t.PlacedBy); err != nil {
		return product.Revision{}, err
	}
	v, err := p.View(c)
	if err != nil {
		return product.Revision{}, err
	}
	return v.Revision(row), nil
}

// Send marks the open revisions as given to the factory, as one list. Sending a round back does so too.
var Send = action.DefineOn(action.Spec{
	Name: flow.SendRevisions, Title: "意见已发给工厂", Who: state.Samplers, Irreversible: true,
	Description: "Mark the open revisions as sent to the factory, without sending the round back.",
}, state.Find, func(c *action.Call, p *state.Project, in product.TaskInput) (product.SampleTask, error) {
	t, err := p.PickTask(c, in, state.AnyTask)
	if err != nil {
		return product.SampleTask{}, err
	}
	if err := c.Fresh(t.FeedbackTopic()); err != nil {
		return product.SampleTask{}, err
	}
	sent, err := c.DB.SendRevisions(c, t.ID, c.Stamp())
	if err != nil {
		return product.SampleTask{}, err
	}
	if sent == 0 {
		return product.SampleTask{}, action.Refused("%s 没有待发送的意见。请先提意见。", t.Code())
	}
	return p.Report(c, t, action.Aside, "把 %d 条意见发给了 %s", sent, t.Factory.Name)
})

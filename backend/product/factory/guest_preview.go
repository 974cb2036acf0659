package factory

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// PreviewInput names a project, and may name one of its sample tasks.
type PreviewInput struct {
	product.TaskInput

	Draft bool `json:"draft,omitempty" label:"按草稿" jsonschema:"Show the unconfirmed brief as if it were confirmed."`
}

// Preview shows the studio what a factory sees, before or after it has a link.
var Preview = action.DefineOn(action.Spec{
	Name: "preview_factory_sheet", Title: "看看工厂会看到什么", Who: action.Only(action.Member), Reads: true,
	Description: "Show what a sample task's factory sees. With no task, show what any factory would get of the brief.",
}, state.Find, preview)

func preview(c *action.Call, p *state.Project, in PreviewInput) (GuestView, error) {
	current, err := p.NeedBrief()
	if err != nil {
		return GuestView{}, err
	}
	o := order{Project: p}
	if in.Task != "" {
		o.task = p.Task(state.IDIn(in.Task))
		if err := o.task.CheckOpen(); err != nil {
			return GuestView{}, err
		}
	}
	if in.Draft {
		return o.guestView(c, current, true)
	}
	return o.guestView(c, p.AgreedBrief(), false)
}

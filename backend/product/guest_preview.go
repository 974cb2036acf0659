package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// PreviewInput names a project, and may name one of its sample tasks.
type PreviewInput struct {
	TaskInput

	Draft bool `json:"draft,omitempty" label:"按草稿" jsonschema:"Show the unconfirmed brief as if it were confirmed."`
}

// PreviewSheet shows the studio what a factory sees, before or after it has a link.
var PreviewSheet = action.DefineOn(action.Spec{
	Name: "preview_factory_sheet", Title: "看看工厂会看到什么", Who: action.Only(action.Member), Reads: true,
	Description: "Show what a sample task's factory sees. With no task, show what any factory would get of the brief.",
}, find, previewSheet)

func previewSheet(c *action.Call, p *project, in PreviewInput) (Sheet, error) {
	current, err := p.needBrief()
	if err != nil {
		return Sheet{}, err
	}
	o := order{project: p}
	if in.Task != "" {
		o.task = p.task(idIn(in.Task))
		if err := o.task.checkOpen(); err != nil {
			return Sheet{}, err
		}
	}
	if in.Draft {
		return o.sheet(c, current, true)
	}
	return o.sheet(c, p.agreedBrief(), false)
}

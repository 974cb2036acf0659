package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
)

// view turns a project's records into results for one reader, leaving out what is hidden from them.
type view struct {
	*project

	c        *action.Call
	attached asset.Attachments
}

func (p *project) view(c *action.Call) (view, error) {
	attached, err := asset.LoadAttachments(c, p.Code())
	return view{project: p, c: c, attached: attached}, err
}

// viewAfter is the view of the project as a verb leaves it.
func (p *project) viewAfter(c *action.Call) (view, error) {
	if err := p.reload(c); err != nil {
		return view{project: p, c: c}, err
	}
	return p.view(c)
}

func (v view) files(slot asset.Slot) []asset.Asset { return v.attached.Files(v.Code(), slot) }

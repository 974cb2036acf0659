package state

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
)

// View turns a project's records into results for one reader, leaving out what is hidden from them.
type View struct {
	*Project

	Call     *action.Call
	Attached asset.Attachments
}

// View returns the project as it is now, as the caller may see it.
func (p *Project) View(c *action.Call) (View, error) {
	latest, err := p.Latest(c)
	if err != nil {
		return View{}, err
	}
	attached, err := asset.LoadAttachments(c, p.Code())
	return View{Project: latest, Call: c, Attached: attached}, err
}

// Files returns what is attached in a slot.
func (v View) Files(slot asset.Slot) []asset.Asset { return v.Attached.Files(v.Code(), slot) }

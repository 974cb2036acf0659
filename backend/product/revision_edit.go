package product

import (
	"cmp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// EditRevisionInput holds the fields to set. Those left out keep their text.
type EditRevisionInput struct {
	RevisionInput
	RevisionDetails

	Text     string   `json:"text,omitempty" label:"修改意见" jsonschema:"What is wrong."`
	Blocking *bool    `json:"blocking,omitempty" label:"必改" jsonschema:"Whether it must be fixed before a pass."`
	Clear    []string `json:"clear,omitempty" label:"要清空的项" jsonschema:"Names of details to empty, such as part."`
}

// Validate checks the names to clear.
func (in *EditRevisionInput) Validate() error { return checkClear(in.Clear, in.Lines()) }

// backTo returns the edit that brings back what this one overwrites.
func (in EditRevisionInput) backTo(row db.Revision, details RevisionDetails) EditRevisionInput {
	back := EditRevisionInput{RevisionInput: in.RevisionInput}
	back.RevisionDetails, back.Clear = overwritten(decode[RevisionDetails](row.Details), details)
	if in.Text != "" {
		back.Text = row.Body
	}
	if in.Blocking != nil {
		back.Blocking = &row.Blocking
	}
	return back
}

// EditRevision corrects a revision until it is sent, after which the factory's copy would no longer match.
var EditRevision = action.DefineOn(action.Spec{
	Name: "edit_revision", Title: "修改这条意见", Who: action.OwnerOr(),
	Description: "Change the words or the severity of a revision that has not been sent to the factory. Its author may too.",
}, findAuthored, func(c *action.Call, p authored, in EditRevisionInput) (Revision, error) {
	row, err := p.liveRevision(c, in.RevisionInput, false)
	if err != nil {
		return Revision{}, err
	}
	if !isDraft(row) {
		return Revision{}, action.Refused("%s已经发给工厂或已有结论，不能再改。请另提一条。", revisionName(row))
	}
	details := decode[RevisionDetails](row.Details, blanks(in.Clear), encode(in.RevisionDetails))
	if err := c.Reverse(c.Action(), in.backTo(row, details)); err != nil {
		return Revision{}, err
	}
	row.Body = cmp.Or(in.Text, row.Body)
	err = c.DB.EditRevision(c, db.EditRevisionParams{
		ID: row.ID, Body: row.Body, Blocking: *cmp.Or(in.Blocking, &row.Blocking),
		Details: encode(details),
	})
	if err != nil {
		return Revision{}, err
	}
	c.Record(action.Topic(revisionCode(row)), "修改了意见 %s", revisionName(row))
	return p.revisionAfter(c, in.RevisionInput)
})

// PinRevisionInput says where a revision's fault is.
type PinRevisionInput struct {
	RevisionInput
	PinInput

	Assets []string `json:"assets,omitempty" label:"照片" jsonschema:"Ids of more uploaded photos that show it."`
}

// Validate checks that there is something to add.
func (in *PinRevisionInput) Validate() error {
	if in.PinInput == (PinInput{}) && len(in.Assets) == 0 {
		return action.Invalid("还没有照片或标注，请先在照片上点出位置。").In("pin_photo")
	}
	return nil
}

// PinRevision adds photos to a revision, and sets or moves its pin. Words said in a chat get their pin this way.
var PinRevision = action.DefineOn(action.Spec{
	Name: "pin_revision", Title: "标注位置", Who: samplers, Irreversible: true,
	Description: "Add photos to a revision, and set or move its pin. Its author may too.",
}, findAuthored, func(c *action.Call, p authored, in PinRevisionInput) (Revision, error) {
	row, err := p.liveRevision(c, in.RevisionInput, false)
	if err != nil {
		return Revision{}, err
	}
	if !unsettled(row) {
		return Revision{}, action.Refused("%s已有结论。要改标注，请先重新打开它。", revisionName(row))
	}
	if _, err := p.illustrate(c, row, in.PinInput, in.Assets); err != nil {
		return Revision{}, err
	}
	c.Record(action.Aside, "更新了意见 %s的照片和标注", revisionName(row))
	return p.revisionAfter(c, in.RevisionInput)
})

// illustrate attaches photos to a revision, and sets its pin if there is one.
func (p *project) illustrate(c *action.Call, row db.Revision, in PinInput, photos []string) (db.Revision, error) {
	pin, files, err := in.resolve(c, photos)
	if err != nil {
		return row, err
	}
	if _, err := p.place(asset.Revisions.Of(row.ID)).Attach(c, files); err != nil || pin == "" {
		return row, err
	}
	row.Pin = pin
	return row, c.DB.PinRevision(c, row.ID, pin)
}

// revisionVerbs names what the actor may do to a revision as it stands.
func (p *project) revisionVerbs(c *action.Call, t task, row db.Revision) []string {
	if t.checkOpen() != nil {
		return nil
	}
	asAuthor := authored{project: p, authorID: row.AuthorID}
	var names []string
	for name, fits := range map[string]bool{
		"resolve_revision": unsettled(row),
		"reopen_revision":  t.checkMark(row, RevisionOpen) == nil,
		"waive_revision":   unsettled(row) && p.OwnedBy(c.Actor),
		"pin_revision":     unsettled(row),
		"edit_revision":    isDraft(row),
		"delete_revision":  isDraft(row),
	} {
		if fits && c.May(name, asAuthor) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

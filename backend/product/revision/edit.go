package revision

import (
	"cmp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// EditInput holds the fields to set. Those left out keep their text.
type EditInput struct {
	Input
	product.RevisionDetails

	Text     string   `json:"text,omitempty" label:"修改意见" jsonschema:"What is wrong."`
	Blocking *bool    `json:"blocking,omitempty" label:"必改" jsonschema:"Whether it must be fixed before a pass."`
	Clear    []string `json:"clear,omitempty" label:"要清空的项" jsonschema:"Names of details to empty, such as part."`
}

// Validate checks the names to clear.
func (in *EditInput) Validate() error { return product.CheckClear(in.Clear, in.Lines()) }

// backTo returns the edit that brings back what this one overwrites.
func (in EditInput) backTo(row db.Revision, details product.RevisionDetails) EditInput {
	back := EditInput{Input: in.Input}
	back.RevisionDetails, back.Clear = state.Overwritten(state.Decode[product.RevisionDetails](row.Details), details)
	if in.Text != "" {
		back.Text = row.Body
	}
	if in.Blocking != nil {
		back.Blocking = &row.Blocking
	}
	return back
}

// Edit corrects a revision until it is sent, after which the factory's copy would no longer match.
var Edit = action.DefineOn(action.Spec{
	Name: flow.EditRevision, Title: "修改这条意见", Who: action.OwnerOr(),
	Description: "Change the words or the severity of a revision that has not been sent to the factory. Its author may too.",
}, findAuthored, func(c *action.Call, p state.Authored, in EditInput) (product.Revision, error) {
	row, err := liveRevision(c, p.Project, in.Input, false)
	if err != nil {
		return product.Revision{}, err
	}
	if !state.Untouched(row) {
		return product.Revision{}, action.Refused("%s已经发给工厂或已有结论，不能再改。请另提一条。", state.RevisionName(row))
	}
	details := state.Decode[product.RevisionDetails](row.Details, state.Blanks(in.Clear), state.Encode(in.RevisionDetails))
	if err := c.Reverse(c.Action(), in.backTo(row, details)); err != nil {
		return product.Revision{}, err
	}
	row.Body = cmp.Or(in.Text, row.Body)
	err = c.DB.EditRevision(c, db.EditRevisionParams{
		ID: row.ID, Body: row.Body, Blocking: *cmp.Or(in.Blocking, &row.Blocking),
		Details: state.Encode(details),
	})
	if err != nil {
		return product.Revision{}, err
	}
	c.Record(action.Topic(state.RevisionCode(row)), "修改了意见 %s", state.RevisionName(row))
	return result(c, p.Project, in.Input)
})

// PinInput says where a revision's fault is.
type PinInput struct {
	Input
	product.PinInput

	Assets []string `json:"assets,omitempty" label:"照片" jsonschema:"Ids of more uploaded photos that show it."`
}

// Validate checks that there is something to add.
func (in *PinInput) Validate() error {
	if in.PinInput == (product.PinInput{}) && len(in.Assets) == 0 {
		return action.Invalid("还没有照片或标注，请先在照片上点出位置。").In("pin_photo")
	}
	return nil
}

// Pin adds photos to a revision, and sets or moves its pin. Words said in a chat get their pin this way.
var Pin = action.DefineOn(action.Spec{
	Name: flow.PinRevision, Title: "标注位置", Who: state.Samplers, Irreversible: true,
	Description: "Add photos to a revision, and set or move its pin. Pins of earlier rounds stay. Its author may too.",
}, findAuthored, func(c *action.Call, p state.Authored, in PinInput) (product.Revision, error) {
	row, err := liveRevision(c, p.Project, in.Input, false)
	if err != nil {
		return product.Revision{}, err
	}
	if !state.Unsettled(row) {
		return product.Revision{}, action.Refused("%s已有结论。要改标注，请先重新打开它。", state.RevisionName(row))
	}
	if _, err := illustrate(c, p.Project, row, in.PinInput, in.Assets); err != nil {
		return product.Revision{}, err
	}
	c.Record(action.Aside, "更新了意见 %s的照片和标注", state.RevisionName(row))
	return result(c, p.Project, in.Input)
})

// illustrate attaches photos to a revision, and sets its pin if there is one.
func illustrate(
	c *action.Call, p *state.Project, row db.Revision, in product.PinInput, photos []string,
) (db.Revision, error) {
	pin, files, err := state.ResolvePin(c, in, photos)
	if err != nil {
		return row, err
	}
	if _, err := p.Place(asset.Revisions.Of(row.ID)).Attach(c, files); err != nil || pin == "" {
		return row, err
	}
	row = repinned(row, pin, p.Task(row.TaskID).Round.Number)
	return row, c.DB.PinRevision(c, db.PinRevisionParams{ID: row.ID, Pin: row.Pin, PinnedRound: row.PinnedRound, EarlierPins: row.EarlierPins})
}

// repinned moves a pin of this round, and keeps one of an earlier round, which shows how the fault looked then.
// A photo holds one pin of a revision.
func repinned(row db.Revision, pin storage.JSON, round int64) db.Revision {
	earlier := state.Decode[[]product.Pin](row.EarlierPins)
	if row.Pin != "" && max(row.RaisedRound, row.PinnedRound) < round {
		earlier = append(earlier, state.Decode[product.Pin](row.Pin))
	}
	photo := state.Decode[product.Pin](pin).Photo
	row.EarlierPins = state.Encode(slices.DeleteFunc(earlier, func(old product.Pin) bool { return old.Photo == photo }))
	row.Pin = pin
	row.PinnedRound = round
	return row
}

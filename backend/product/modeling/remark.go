package modeling

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// RemarkInput is a remark on the model.
type RemarkInput struct {
	product.Input
	product.PinInput
	product.SpotInput

	Text   string   `json:"text" label:"意见" jsonschema:"What should change."`
	Figure string   `json:"figure,omitempty" label:"哪一款" jsonschema:"In a series, the figure that it is about, by name or code."`
	Assets []string `json:"assets,omitempty" label:"图片" jsonschema:"Ids of uploaded pictures that show it."`
}

// Validate checks that there is one pin at most.
func (in RemarkInput) Validate() error {
	switch {
	case in.Model == "" && in.At != "":
		return action.Invalid("不知道标注在哪个模型上，请指明文件。").In("pin_model")
	case in.Model != "" && in.PinInput != product.PinInput{}:
		return action.Invalid("一条意见只能标一处：标在模型上，或标在图片上。").In("pin_photo")
	}
	return nil
}

// Remark tells the modeler what to change.
var Remark = action.DefineOn(action.Spec{
	Name: flow.RemarkOnModel, Title: "给模型提意见", Who: action.Only(action.Member), Creates: true,
	Description: "Leave a remark on the model for its modeler, with a pin on a render or on the 3D file if it helps.",
}, state.Find, func(c *action.Call, p *state.Project, in RemarkInput) (product.ModelNote, error) {
	if err := c.Fresh(topicModel); err != nil {
		return product.ModelNote{}, err
	}
	row, err := addModelNote(c, p, false, in)
	if err != nil {
		return product.ModelNote{}, err
	}
	if err := reverseRemark(c, p, row); err != nil {
		return product.ModelNote{}, err
	}
	what := "对模型" + state.Because(p.FigureRow(row.FigureID).Name) + "提了意见：" + text.Clip(in.Text, 60)
	c.Record(action.Aside, "%s", what)
	if guest := p.InvitationByID(p.Followed(row).InvitationID); guest.Open() {
		c.Say("%s 在链接里看得到", guest.Guest)
	}
	if err := tellModelers(c, p, what); err != nil {
		return product.ModelNote{}, err
	}
	return result(c, p, row.ID)
})

// pinOnDelivery pins a file of the delivery that the remark will follow, which also tells the figure.
func pinOnDelivery(c *action.Call, p *state.Project, figure *db.Figure, in product.SpotInput) (storage.JSON, asset.Asset, error) {
	v, err := p.View(c)
	if err != nil {
		return "", asset.Asset{}, err
	}
	pinned := func(a asset.Asset) bool { return state.IDIn(a.ID) == state.IDIn(in.Model) }
	holder, _ := seq.Last(v.CurrentDeliveries(), func(row db.ModelNote) bool {
		return slices.ContainsFunc(v.Files(asset.Models.Of(row.ID)), pinned) && (figure.ID == 0 || state.Covers(row, *figure))
	})
	if figure.ID == 0 {
		*figure = p.FigureRow(holder.FigureID)
	}
	pin, still, err := state.PinOnModel(c, in, v.Files(asset.Models.Of(holder.ID)))
	return state.Encode(pin), still, err
}

func reverseRemark(c *action.Call, p *state.Project, row db.ModelNote) error {
	return c.Reverse(flow.DeleteModelRemark, RemarkNumberInput{Input: p.Input(), Number: p.NoteNumber(row)})
}

// RemarkNumberInput names a remark on the model.
type RemarkNumberInput struct {
	product.Input

	Number int `json:"number" label:"意见的序号" jsonschema:"The remark's number within the project."`
}

// remarked is a project as seen from one remark.
type remarked struct {
	state.Authored

	remark db.ModelNote
}

func findRemarked(c *action.Call, in RemarkNumberInput) (remarked, error) {
	p, err := state.Find(c, in)
	if err != nil {
		return remarked{}, err
	}
	remark, err := remarkNumbered(c, p, in.Number)
	return remarked{Authored: state.Authored{Project: p, AuthorID: remark.AuthorID}, remark: remark}, err
}

// remarkNumbered finds a remark. An outside modeler has only those on their own deliveries.
func remarkNumbered(c *action.Call, p *state.Project, number int) (db.ModelNote, error) {
	notes := p.ModelNotes
	if c.Actor.Has(action.Guest) {
		notes = p.NotesFor(p.CallersInvitation(c))
	}
	remark, found := seq.Last(notes, func(row db.ModelNote) bool { return !row.Delivery && p.NoteNumber(row) == number })
	if !found {
		return remark, action.NotFound("%s 的模型没有第 %d 条意见，请核对序号。", p.Label(), number).In("number")
	}
	return remark, nil
}

// DeleteRemark takes back a remark on the model that was a slip.
var DeleteRemark = action.DefineOn(action.Spec{
	Name: flow.DeleteModelRemark, Title: "删除模型意见", Who: action.OwnerOr(), HighRisk: true,
	Description: "Delete a remark on the model. Its author may too. It can be restored.",
}, findRemarked, func(c *action.Call, p remarked, in RemarkNumberInput) (product.ModelNote, error) {
	if !p.remark.DeletedAt.IsZero() {
		return product.ModelNote{}, action.Refused("模型的第 %d 条意见已经删除了。", in.Number)
	}
	if err := c.Confirm("删除模型的第 %d 条意见「%s」，之后可以恢复", in.Number, text.Clip(p.remark.Body, 30)); err != nil {
		return product.ModelNote{}, err
	}
	if err := c.DB.SetModelNoteDeleted(c, p.remark.ID, c.Stamp()); err != nil {
		return product.ModelNote{}, err
	}
	c.Record(action.Aside, "删除了模型的第 %d 条意见", in.Number)
	if err := c.Reverse(flow.RestoreModelRemark, RemarkNumberInput{Input: p.Input(), Number: in.Number}); err != nil {
		return product.ModelNote{}, err
	}
	return result(c, p.Project, p.remark.ID)
})

// RestoreRemark undoes [DeleteRemark].
var RestoreRemark = action.DefineOn(action.Spec{
	Name: flow.RestoreModelRemark, Title: "恢复模型意见", Who: action.OwnerOr(),
	Description: "Put a deleted remark on the model back. Its author may too.",
}, findRemarked, func(c *action.Call, p remarked, in RemarkNumberInput) (product.ModelNote, error) {
	if p.remark.DeletedAt.IsZero() {
		return product.ModelNote{}, action.Refused("模型的第 %d 条意见没有被删除，不需要恢复。", in.Number)
	}
	if err := c.DB.SetModelNoteDeleted(c, p.remark.ID, storage.Time{}); err != nil {
		return product.ModelNote{}, err
	}
	c.Record(action.Aside, "恢复了模型的第 %d 条意见", in.Number)
	if err := reverseRemark(c, p.Project, p.remark); err != nil {
		return product.ModelNote{}, err
	}
	return result(c, p.Project, p.remark.ID)
})

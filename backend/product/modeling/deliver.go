package modeling

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// A form about the model goes stale on a new delivery or a verdict.
const topicModel action.Topic = "model"

// DeliverInput is a delivery of model files.
type DeliverInput struct {
	product.Input

	Assets []string `json:"assets" label:"模型文件" jsonschema:"Ids of uploaded model files and renders."`
	Figure string   `json:"figure,omitempty" label:"哪一款" jsonschema:"In a series, the figure that they are of, by name or code. By default, all."`
	Text   string   `json:"text,omitempty" label:"说明" jsonschema:"What changed."`
}

// Deliver hands in model files for the current brief.
var Deliver = action.DefineOn(action.Spec{
	Name: flow.DeliverModel, Title: "交付模型", Who: action.OwnerOr(action.Modeler, action.Guest), Creates: true, Irreversible: true,
	Description: "Hand in model files and renders for the current brief. STL, OBJ, GLB and 3MF are measured and can be viewed.",
}, findForModeler, func(c *action.Call, p *state.Project, in DeliverInput) (product.ModelNote, error) {
	row, err := addModelNote(c, p, true, RemarkInput{Text: in.Text, Assets: in.Assets, Figure: in.Figure})
	if err != nil {
		return product.ModelNote{}, err
	}
	c.Record(topicModel, "交付了%s", deliveryName(p, row))
	if err := p.ReportOutdatedSignOffs(c); err != nil {
		return product.ModelNote{}, err
	}
	news := p.News(notice.ModelUpdate, link.ModelBrief, "%s 交付了%s，等待验收", c.Actor.Name, deliveryName(p, row))
	if err := news.Tell(c, p.OwnerID, p.CallersInvitation(c).InvitedBy); err != nil {
		return product.ModelNote{}, err
	}
	return result(c, p, row.ID)
})

// findForModeler also lets an outside modeler into the project that they were invited to.
func findForModeler[In state.Referrer](c *action.Call, in In) (*state.Project, error) {
	if c.Actor.Has(action.Guest) {
		return state.AsGuest(c, product.ForModel)
	}
	return state.Find(c, in)
}

func deliveryName(p *state.Project, row db.ModelNote) string {
	return fmt.Sprintf("第 %d 版模型%s", p.NoteNumber(row), state.Because(p.FigureRow(row.FigureID).Name))
}

func addModelNote(c *action.Call, p *state.Project, delivery bool, in RemarkInput) (db.ModelNote, error) {
	brief, err := p.NeedBrief()
	if err != nil {
		return db.ModelNote{}, err
	}
	figure, err := p.FindFigure("figure", in.Figure)
	if err != nil {
		return db.ModelNote{}, err
	}
	pin, files, err := state.ResolvePin(c, in.PinInput, in.Assets)
	if err != nil {
		return db.ModelNote{}, err
	}
	if in.Model != "" {
		var still asset.Asset
		if pin, still, err = pinOnDelivery(c, p, &figure, in.SpotInput); err != nil {
			return db.ModelNote{}, err
		}
		files = slices.Insert(files, 0, still)
	}
	invited := p.CallersInvitation(c)
	row, err := c.DB.AddModelNote(c, db.AddModelNoteParams{
		ProjectID: p.ID, BriefID: brief.ID, Delivery: delivery, Body: in.Text, Pin: pin,
		AuthorID: cmp.Or(c.Actor.UserID, invited.InvitedBy), InvitationID: storage.OptionalID(invited.ID),
		FigureID: storage.OptionalID(figure.ID), ConceptID: figure.ConceptID, CreatedAt: c.Stamp(),
	})
	if err != nil {
		return row, err
	}
	_, err = p.Place(asset.Models.Of(row.ID)).Attach(c, files)
	return row, err
}

// tellModelers tells the owner, and those who make the model.
func tellModelers(c *action.Call, p *state.Project, what string) error {
	news := p.News(notice.ModelUpdate, link.ModelBrief, "%s %s", c.Actor.Name, what)
	return news.Tell(c, append(p.ModelMakers(), p.OwnerID)...)
}

func result(c *action.Call, p *state.Project, id int64) (product.ModelNote, error) {
	v, err := p.View(c)
	if err != nil {
		return product.ModelNote{}, err
	}
	row, _ := seq.Last(v.ModelNotes, func(row db.ModelNote) bool { return row.ID == id })
	return v.ModelNote(row), nil
}

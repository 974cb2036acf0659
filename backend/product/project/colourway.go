package project

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// ColourwayInput names a product, and the colours to make it in again.
type ColourwayInput struct {
	product.Input

	Colors string `json:"colors" label:"新配色" max:"500" jsonschema:"The new colours. They replace those of the brief."`
	Title  string `json:"title,omitempty" label:"新项目名" max:"200" jsonschema:"By default, the old title with the colours."`
}

// CopyAsColourway starts a project from another's design. What was sampled, signed or paid stays with the original.
var CopyAsColourway = action.DefineOn(action.Spec{
	Name: flow.CopyAsColourway, Title: "复制成新配色", Who: action.OwnerOr(), Creates: true,
	Description: "Start a project in other colours from this one's concept, figures, brief and model.",
}, state.Find, copyAsColourway)

func copyAsColourway(c *action.Call, original *state.Project, in ColourwayInput) (product.Project, error) {
	if _, err := original.NeedBrief(); err != nil {
		return product.Project{}, err
	}
	from, err := original.View(c)
	if err != nil {
		return product.Project{}, err
	}
	title := cmp.Or(in.Title, text.Clip(original.Title, 150)+"（"+text.Clip(in.Colors, 20)+"）")
	p, err := create(c, CreateInput{Title: title, Kind: original.Kind(), Private: original.Private}, flow.Modeling)
	if err != nil {
		return product.Project{}, err
	}
	c.Record(action.Aside, "是 %s 的新配色", original.Code())
	copied := &colourway{
		from: from, to: p, concepts: map[storage.OptionalID]storage.OptionalID{}, figures: map[storage.OptionalID]db.Figure{},
	}
	if err := copied.addConcepts(c); err != nil {
		return product.Project{}, err
	}
	if err := copied.addFigures(c); err != nil {
		return product.Project{}, err
	}
	spec := from.Spec(original.AgreedBrief())
	spec.Colors = in.Colors
	spec.Modeler = ""
	spec.Due = ""
	brief, err := p.AddBrief(c, state.Encode(spec), false)
	if err != nil {
		return product.Project{}, err
	}
	c.Say("需求单是草稿，请核对后确认；样品、报价和签核没有复制")
	return p.Head(c), copied.addModels(c, brief)
}

// colourway is a copy being made. Its maps lead from the original's records to the copy's.
type colourway struct {
	from     state.View
	to       *state.Project
	concepts map[storage.OptionalID]storage.OptionalID
	figures  map[storage.OptionalID]db.Figure
}

// addConcepts copies those that were chosen, for the whole or for a figure.
func (w *colourway) addConcepts(c *action.Call) error {
	for _, row := range w.from.Concepts {
		shown := w.from.Concept(row.ID)
		if !shown.Selected {
			continue
		}
		added, err := w.to.AddConcept(c, shown.Image, db.AddConceptParams{AiMade: row.AiMade})
		if err == nil && row.Selected {
			err = w.to.Choose(c, added)
		}
		if err != nil {
			return err
		}
		w.concepts[storage.OptionalID(row.ID)] = storage.OptionalID(added.ID)
	}
	return nil
}

// addFigures leaves their own colours out, since those are what changes.
func (w *colourway) addFigures(c *action.Call) error {
	for _, row := range w.from.Figures {
		added, err := c.DB.AddFigure(c, db.AddFigureParams{
			ProjectID: w.to.ID, Name: row.Name, Secret: row.Secret, Size: row.Size, CreatedAt: c.Stamp(),
		})
		if err != nil {
			return err
		}
		added.ConceptID = w.concepts[row.ConceptID]
		if err := state.SaveFigure(c, added); err != nil {
			return err
		}
		w.figures[storage.OptionalID(row.ID)] = added
	}
	return nil
}

// addModels hands in the current models again, to be accepted for the new brief.
func (w *colourway) addModels(c *action.Call, brief db.Brief) error {
	for _, row := range w.from.CurrentDeliveries() {
		if row.Verdict == string(product.ModelSentBack) {
			continue
		}
		figure := w.figures[row.FigureID]
		added, err := c.DB.AddModelNote(c, db.AddModelNoteParams{
			ProjectID: w.to.ID, BriefID: brief.ID, Delivery: true, Body: "沿用自 " + w.from.Code(), AuthorID: c.Actor.UserID,
			FigureID: storage.OptionalID(figure.ID), ConceptID: figure.ConceptID, CreatedAt: c.Stamp(),
		})
		if err != nil {
			return err
		}
		if _, err := w.to.Place(asset.Models.Of(added.ID)).Attach(c, w.from.Files(asset.Models.Of(row.ID))); err != nil {
			return err
		}
	}
	return nil
}

package state

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// ConceptRow returns a concept by its id, or the zero row.
func (p *Project) ConceptRow(id int64) db.Concept {
	row, _ := seq.Last(p.Concepts, func(row db.Concept) bool { return row.ID == id })
	return row
}

// Concept shows a concept.
func (v View) Concept(id int64) product.Concept {
	row := v.ConceptRow(id)
	image, _ := seq.Last(v.Files(asset.Concepts), func(a asset.Asset) bool { return IDIn(a.ID) == row.AssetID })
	concept := product.Concept{
		ID: action.KindConcept.Code(row.ID), Number: int(row.Number), Image: image, AIMade: row.AiMade,
		Verdict: inspiration.Verdict(row.Verdict), Selected: row.Selected, CreatedAt: v.Call.Local(row.CreatedAt),
	}
	for _, figure := range v.Figures {
		if int64(figure.ConceptID) == id {
			concept.Figures = append(concept.Figures, figure.Name)
			concept.Selected = true
		}
	}
	if concept.Selected {
		concept.Verdict = inspiration.Kept
	}
	if !v.Call.Actor.Has(action.Member) { // How it came about, and what was said of it, stay in the studio.
		return concept
	}
	task := v.GenerationRow(int64(row.GenerationID))
	concept.Generation = action.KindGeneration.Code(task.ID)
	concept.Prompt = task.Prompt
	concept.Variation = task.Variation
	concept.Model = row.Model
	concept.Seed = row.Seed
	concept.Parent = action.KindConcept.Code(int64(row.ParentID))
	concept.Note = row.Note
	return concept
}

// ConceptList shows some of the concepts, with all generation tasks.
func (v View) ConceptList(rows []db.Concept) product.ConceptList {
	return product.ConceptList{
		Items:       seq.Map(rows, func(row db.Concept) product.Concept { return v.Concept(row.ID) }),
		Generations: seq.Map(v.Generations, v.Generation),
		Total:       len(v.Concepts),
	}
}

// AddPictures returns a concept for each picture, and how many of them are new.
func (p *Project) AddPictures(
	c *action.Call, codes []string, origin db.AddConceptParams,
) (rows []db.Concept, added int, err error) {
	pictures, err := FindPictures(c, codes)
	if err != nil {
		return nil, 0, err
	}
	for _, picture := range pictures {
		known := slices.Concat(p.Concepts, rows)
		row, found := seq.Last(known, func(row db.Concept) bool { return row.AssetID == IDIn(picture.ID) })
		if !found {
			if row, err = p.AddConcept(c, picture, origin); err != nil {
				return nil, 0, err
			}
			added++
		}
		rows = append(rows, row)
	}
	return rows, added, nil
}

// AddConcept makes a picture the project's next concept.
func (p *Project) AddConcept(c *action.Call, picture asset.Asset, concept db.AddConceptParams) (db.Concept, error) {
	if _, err := p.Place(asset.Concepts).Attach(c, []asset.Asset{picture}); err != nil {
		return db.Concept{}, err
	}
	earlier, err := c.DB.Concepts(c, p.ID)
	if err != nil {
		return db.Concept{}, err
	}
	concept.ProjectID = p.ID
	concept.Number = int64(len(earlier) + 1)
	concept.AssetID = IDIn(picture.ID)
	concept.CreatedAt = c.Stamp()
	return c.DB.AddConcept(c, concept)
}

// Choose makes a concept the one that is modeled.
func (p *Project) Choose(c *action.Call, row db.Concept) error {
	if err := c.DB.SelectConcept(c, row.ID); err != nil {
		return err
	}
	return c.DB.PointDraftAt(c, p.ID, storage.OptionalID(row.ID))
}

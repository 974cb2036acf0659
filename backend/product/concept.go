package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Concept is one candidate picture of the product, generated or uploaded.
type Concept struct {
	ID string `json:"id"`
	// Number counts the project's concepts from 1, and never changes: people say "the second one".
	Number     int         `json:"number"`
	Image      asset.Asset `json:"image"`
	Generation string      `json:"generation,omitempty"`
	// Model names the model that drew it. It is empty for an upload.
	Model    string              `json:"model,omitempty"`
	Verdict  inspiration.Verdict `json:"verdict"`
	Note     string              `json:"note,omitempty"`
	Selected bool                `json:"selected"`
}

func (v view) concept(id int64) Concept {
	row, _ := last(v.concepts, func(row db.Concept) bool { return row.ID == id })
	task, _ := last(v.generations, func(g db.Generation) bool { return g.ID == int64(row.GenerationID) })
	image, _ := last(v.files(asset.Concepts), func(a asset.Asset) bool { return idIn(a.ID) == row.AssetID })
	return Concept{
		ID: action.KindConcept.Code(row.ID), Number: int(row.Number), Image: image, Generation: action.KindGeneration.Code(task.ID),
		Model: task.Model, Verdict: inspiration.Verdict(row.Verdict), Note: row.Note, Selected: row.Selected,
	}
}

// ConceptList is concepts in the order of their numbers, and the tasks that asked for them.
type ConceptList struct {
	Items       []Concept    `json:"items"`
	Generations []Generation `json:"generations"`
}

func (v view) conceptList(rows []db.Concept) ConceptList {
	return ConceptList{
		Items:       each(rows, func(row db.Concept) Concept { return v.concept(row.ID) }),
		Generations: each(v.generations, func(row db.Generation) Generation { return newGeneration(v.c, row) }),
	}
}

// ListConcepts lists a project's concepts.
var ListConcepts = action.DefineOn(action.Spec{
	Name: "list_ai_generation_results", Title: "查看方案图", Who: action.Only(action.Member), Reads: true,
	Description: "List a project's concept images, and the state of its generation tasks.",
}, find, func(c *action.Call, p *project, _ Input) (ConceptList, error) {
	v, err := p.view(c)
	c.Say("共有 %d 张方案图", len(p.concepts))
	return v.conceptList(p.concepts), err
})

// AddConceptsInput names uploaded pictures.
type AddConceptsInput struct {
	Input

	Assets []string `json:"assets" label:"方案图" jsonschema:"Ids of uploaded pictures, such as A-3."`
}

// AddConcepts adds pictures made elsewhere. One that is a concept already is not added again.
var AddConcepts = action.DefineOn(action.Spec{
	Name: "add_concepts", Title: "上传方案图", Who: action.OwnerOr(action.Designer),
	Description: "Add uploaded pictures as concepts. This completes a generation task that waits for uploads.",
}, find, addConcepts)

func addConcepts(c *action.Call, p *project, in AddConceptsInput) (ConceptList, error) {
	waiting, _ := last(p.generations, func(g db.Generation) bool { return g.Status == string(AwaitingUpload) })
	before := len(p.concepts)
	rows, err := p.addUploads(c, in.Assets, waiting.ID)
	if err != nil {
		return ConceptList{}, err
	}
	if added := len(p.concepts) - before; added == 0 {
		c.Say("这些图已经是方案了")
	} else if err := p.recordOrMove(c, flow.Concept, "上传了 %d 张方案图", added); err != nil {
		return ConceptList{}, err
	} else if _, err := c.DB.ShiftGeneration(c, string(GenerationDone), waiting.ID, string(AwaitingUpload)); err != nil {
		return ConceptList{}, err
	}
	v, err := p.viewAfter(c)
	return v.conceptList(rows), err
}

// addUploads returns a concept for each picture, adding those that are new.
func (p *project) addUploads(c *action.Call, codes []string, generationID int64) ([]db.Concept, error) {
	pictures, err := findPictures(c, codes)
	if err != nil {
		return nil, err
	}
	var rows []db.Concept
	for _, picture := range pictures {
		row, found := last(p.concepts, func(row db.Concept) bool { return row.AssetID == idIn(picture.ID) })
		if !found {
			if row, err = p.addConcept(c, picture, generationID); err != nil {
				return nil, err
			}
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func (p *project) addConcept(c *action.Call, picture asset.Asset, generationID int64) (db.Concept, error) {
	if _, err := p.place(asset.Concepts).Attach(c, []asset.Asset{picture}); err != nil {
		return db.Concept{}, err
	}
	row, err := c.DB.AddConcept(c, db.AddConceptParams{
		ProjectID: p.ID, Number: int64(len(p.concepts) + 1), GenerationID: storage.OptionalID(generationID),
		AssetID: idIn(picture.ID), CreatedAt: c.Stamp(),
	})
	p.concepts = append(p.concepts, row)
	return row, err
}

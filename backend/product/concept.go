package product

import (
	"fmt"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/services"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/painter"
)

// Concept is one candidate picture of the product, generated or uploaded.
type Concept struct {
	ID string `json:"id"`
	// Number counts the project's concepts from 1, and never changes: people say "the second one".
	Number int         `json:"number"`
	Image  asset.Asset `json:"image"`
	// AIMade must be shown wherever the picture is.
	AIMade     bool   `json:"ai_made"`
	Generation string `json:"generation,omitempty"`
	Prompt     string `json:"prompt,omitempty"`
	// Model names the model that drew it, and is empty for an upload. Seed is 0 when the model takes none.
	Model string `json:"model,omitempty"`
	Seed  int64  `json:"seed,omitempty"`
	// Parent is the concept that it was made from, and Variation what was to change.
	Parent    string `json:"parent,omitempty"`
	Variation string `json:"variation,omitempty"`
	// Verdict is that of most reviewers, and Note holds all their notes.
	Verdict   inspiration.Verdict `json:"verdict"`
	Note      string              `json:"note,omitempty"`
	Selected  bool                `json:"selected"`
	CreatedAt time.Time           `json:"created_at"`
	// Marks are given by [ListConcepts] and [ReviewConcept].
	Marks Marks `json:"marks,omitempty"`
}

func (p *project) conceptRow(id int64) db.Concept {
	row, _ := last(p.concepts, func(row db.Concept) bool { return row.ID == id })
	return row
}

func (v view) concept(id int64) Concept {
	row := v.conceptRow(id)
	image, _ := last(v.files(asset.Concepts), func(a asset.Asset) bool { return idIn(a.ID) == row.AssetID })
	concept := Concept{
		ID: action.KindConcept.Code(row.ID), Number: int(row.Number), Image: image, AIMade: row.AiMade,
		Verdict: inspiration.Verdict(row.Verdict), Selected: row.Selected, CreatedAt: v.c.Local(row.CreatedAt),
	}
	if row.Selected {
		concept.Verdict = inspiration.Kept
	}
	if !v.c.Actor.Has(action.Member) { // How it came about, and what was said of it, stay in the studio.
		return concept
	}
	task := v.generation(int64(row.GenerationID))
	concept.Generation, concept.Prompt, concept.Variation = action.KindGeneration.Code(task.ID), task.Prompt, task.Variation
	concept.Model, concept.Seed, concept.Parent, concept.Note = row.Model, row.Seed, action.KindConcept.Code(int64(row.ParentID)), row.Note
	return concept
}

func conceptName(row db.Concept) string {
	return fmt.Sprintf("第 %d 张方案（%s）", row.Number, action.KindConcept.Code(row.ID))
}

// ConceptList is concepts in the order of their numbers, and the tasks that asked for them.
type ConceptList struct {
	Items       []Concept    `json:"items"`
	Generations []Generation `json:"generations"`
	// Total counts the project's concepts on all pages.
	Total int `json:"total"`
	// Budget is given by [ListConcepts] when an image provider is set.
	Budget *ImageBudget `json:"budget,omitempty"`
}

// ImageBudget is how many pictures the studio may pay for in a day, and how many are left today.
type ImageBudget struct {
	Daily int64 `json:"daily"`
	Left  int64 `json:"left"`
}

func (v view) conceptList(rows []db.Concept) ConceptList {
	return ConceptList{
		Items:       each(rows, func(row db.Concept) Concept { return v.concept(row.ID) }),
		Generations: each(v.generations, v.newGeneration),
		Total:       len(v.concepts),
	}
}

// ListConceptsInput names a project, and a page of its concepts.
type ListConceptsInput struct {
	Input
	Paging
}

// ListConcepts lists a project's concepts, oldest first. It leaves out a finished task whose concepts are all on other pages.
var ListConcepts = action.DefineOn(action.Spec{
	Name: "list_ai_generation_results", Title: "查看方案图", Who: action.Only(action.Member), Reads: true,
	Description: "List a project's concept images with each reviewer's marks, and the state of its generation tasks.",
}, find, listConcepts)

func listConcepts(c *action.Call, p *project, in ListConceptsInput) (ConceptList, error) {
	v, err := p.view(c)
	if err != nil {
		return ConceptList{}, err
	}
	marks, err := p.marks(c)
	if err != nil {
		return ConceptList{}, err
	}
	c.Say("共有 %d 张方案图", len(p.concepts))
	rows := paged(c, p.concepts, in.Paging)
	list := v.conceptList(rows)
	for i, row := range rows {
		list.Items[i].Marks = marks[row.ID]
	}
	list.Generations = where(list.Generations, func(g Generation) bool {
		_, shown := last(list.Items, func(concept Concept) bool { return concept.Generation == g.ID })
		return shown || g.Status != GenerationDone || len(rows) == list.Total
	})
	for _, task := range where(list.Generations, func(g Generation) bool { return g.Status.UnderWay() }) {
		c.Say("%s %s（%d/%d）", task.ID, task.Status.Label(), task.Made, task.Count)
	}
	if services.Of(c.Site).ImageModel != "" {
		list.Budget = &ImageBudget{}
		list.Budget.Daily, list.Budget.Left, err = painter.Budget(c)
	}
	return list, err
}

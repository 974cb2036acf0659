package concept

import (
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/services"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept/internal/painter"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

func conceptName(row db.Concept) string {
	return fmt.Sprintf("第 %d 张方案（%s）", row.Number, action.KindConcept.Code(row.ID))
}

// ListInput names a project, and a page of its concepts.
type ListInput struct {
	product.Input
	product.Paging
}

// List lists a project's concepts, oldest first. It leaves out a finished task whose concepts are all on other pages.
var List = action.DefineOn(action.Spec{
	Name: "list_ai_generation_results", Title: "查看方案图", Who: action.Only(action.Member), Reads: true,
	Description: "List a project's concept images with each reviewer's marks, and the state of its generation tasks.",
}, state.Find, list)

func list(c *action.Call, p *state.Project, in ListInput) (product.ConceptList, error) {
	v, err := p.View(c)
	if err != nil {
		return product.ConceptList{}, err
	}
	marks, err := loadMarks(c, p)
	if err != nil {
		return product.ConceptList{}, err
	}
	c.Say("共有 %d 张方案图", len(p.Concepts))
	rows := product.Paged(c, p.Concepts, in.Paging)
	list := v.ConceptList(rows)
	for i, row := range rows {
		list.Items[i].Marks = marks[row.ID]
	}
	list.Generations = seq.Where(list.Generations, func(g product.Generation) bool {
		_, shown := seq.Last(list.Items, func(concept product.Concept) bool { return concept.Generation == g.ID })
		return shown || g.Status != product.GenerationDone || len(rows) == list.Total
	})
	for _, task := range seq.Where(list.Generations, func(g product.Generation) bool { return g.Status.UnderWay() }) {
		c.Say("%s %s（%d/%d）", task.ID, task.Status.Label(), task.Made, task.Count)
	}
	if services.Of(c.Site).ImageModel != "" {
		list.Budget = &product.ImageBudget{}
		list.Budget.Daily, list.Budget.Left, err = painter.Budget(c)
	}
	return list, err
}

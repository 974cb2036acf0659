package web

import (
	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/pages/conceptpage"
)

var imageReview = page{
	show: func(v *visit) (templ.Component, error) {
		in := product.Input{Project: v.link.Subject}
		status, err := read(v, project.GetStatus, in)
		if err != nil {
			return nil, err
		}
		list, err := read(v, concept.List, concept.ListInput{Input: in})
		if err != nil {
			return nil, err
		}
		view := conceptpage.View{Filter: v.query("show"), Open: v.query("open"), Beside: v.query("beside")}
		view.Draft, err = v.waitingDraft(draft.Directions.Name, draft.ImagePrompt.Name)
		return conceptpage.Concepts(status, list, view), err
	},
	actions: []*action.Definition{
		concept.Generate.Definition, concept.Vary.Definition, concept.CancelGeneration.Definition,
		concept.RetryGeneration.Definition, concept.Add.Definition, concept.Review.Definition,
		concept.Select.Definition, draft.Directions.Definition, draft.ImagePrompt.Definition, draft.Accept.Definition,
	},
}

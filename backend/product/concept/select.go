package concept

import (
	"errors"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// Input names a concept.
type Input struct {
	Concept string `json:"concept" label:"方案" jsonschema:"The concept's code, such as C-12."`
	Project string `json:"project,omitempty" label:"项目" jsonschema:"If given, the concept must belong to this project."`
}

// Ref says which project is meant.
func (in Input) Ref() product.Ref {
	return product.Ref{Project: in.Project, Kind: action.KindConcept, Part: in.Concept}
}

// Select chooses the concept to model.
var Select = action.DefineOn(action.Spec{
	Name: flow.SelectAIConcept, Title: "选定方案", Who: action.OwnerOr(action.Designer),
	Description: "Choose the concept to model. The project moves to modeling.",
}, state.Find, selectConcept)

func selectConcept(c *action.Call, p *state.Project, in Input) (product.Concept, error) {
	row := p.ConceptRow(state.IDIn(in.Concept))
	if err := p.Choose(c, row); err != nil {
		return product.Concept{}, err
	}
	if err := p.Move(c, flow.Modeling, "选定了%s", conceptName(row)); err != nil {
		return product.Concept{}, err
	}
	back := product.ReturnInput{Input: p.Input(), Stage: flow.Concept, Reason: state.Undone}
	if err := c.Reverse(flow.ReturnToStage, back); err != nil {
		return product.Concept{}, err
	}
	question := "要不要现在生成建模需求单？"
	if len(p.Briefs) > 0 {
		question = "请按新方案检查并确认建模需求单。"
	}
	news := p.News(notice.ConceptSelected, link.ModelBrief, "%s 选定了%s。%s", c.Actor.Name, conceptName(row), question)
	if err := errors.Join(news.FollowUp(c), news.Tell(c, p.OwnerID)); err != nil {
		return product.Concept{}, err
	}
	v, err := p.View(c)
	if err != nil {
		return product.Concept{}, err
	}
	return v.Concept(row.ID), nil
}

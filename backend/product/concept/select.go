package concept

import (
	"errors"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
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

// SelectInput names a concept, and in a series the figure that it is for.
type SelectInput struct {
	Input

	Figure string `json:"figure,omitempty" label:"哪一款" jsonschema:"In a series, the figure that it is for, by name or code."`
}

// Select chooses the concept to model.
var Select = action.DefineOn(action.Spec{
	Name: flow.SelectAIConcept, Title: "选定方案", Who: action.OwnerOr(action.Designer),
	Description: "Choose the concept to model. The project moves to modeling. In a series, choose one for each figure.",
}, state.Find, selectConcept)

func selectConcept(c *action.Call, p *state.Project, in SelectInput) (product.Concept, error) {
	row := p.ConceptRow(state.IDIn(in.Concept))
	figure, err := p.FindFigure("figure", in.Figure)
	switch {
	case err != nil:
	case figure.ID != 0:
		err = selectForFigure(c, p, row, figure)
	case p.Stage() != flow.Concept:
		err = state.WhichFigure(p.Figures)
	default:
		err = selectForProject(c, p, row)
	}
	if err != nil {
		return product.Concept{}, err
	}
	v, err := p.View(c)
	if err != nil {
		return product.Concept{}, err
	}
	return v.Concept(row.ID), nil
}

func selectForProject(c *action.Call, p *state.Project, row db.Concept) error {
	if err := p.Choose(c, row); err != nil {
		return err
	}
	return startModeling(c, p, "选定了"+conceptName(row))
}

// selectForFigure moves the project on with its first choice, so that no figure waits for the slowest.
func selectForFigure(c *action.Call, p *state.Project, row db.Concept, figure db.Figure) error {
	chosen := figure
	chosen.ConceptID = storage.OptionalID(row.ID)
	if chosen == figure {
		return action.Refused("「%s」选的已经是%s了。", figure.Name, conceptName(row))
	}
	if err := state.SaveFigure(c, chosen); err != nil {
		return err
	}
	what := "给「" + figure.Name + "」选定了" + conceptName(row)
	if p.Stage() == flow.Concept {
		return startModeling(c, p, what)
	}
	c.Record(action.Aside, "%s", what)
	p.SayIfLapsed(c, figure, chosen)
	code := state.FigureCode(figure)
	if figure.ConceptID == 0 {
		return c.Reverse(flow.UpdateFigure, map[string]any{"figure": code, "clear": []string{"concept"}})
	}
	return c.Reverse(flow.SelectAIConcept, SelectInput{Input: Input{Concept: action.KindConcept.Code(int64(figure.ConceptID))}, Figure: code})
}

func startModeling(c *action.Call, p *state.Project, what string) error {
	if err := p.Move(c, flow.Modeling, "%s", what); err != nil {
		return err
	}
	back := product.ReturnInput{Input: p.Input(), Stage: flow.Concept, Reason: state.Undone}
	if err := c.Reverse(flow.ReturnToStage, back); err != nil {
		return err
	}
	question := "要不要现在生成建模需求单？"
	if len(p.Briefs) > 0 {
		question = "请按新方案检查并确认建模需求单。"
	}
	news := p.News(notice.ConceptSelected, link.ModelBrief, "%s %s。%s", c.Actor.Name, what, p.Kind().Reword(question))
	return errors.Join(news.FollowUp(c), news.Tell(c, p.OwnerID))
}

package product

import (
	"errors"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// ConceptInput names a concept.
type ConceptInput struct {
	Concept string `json:"concept" label:"方案" jsonschema:"The concept's code, such as C-12."`
	Project string `json:"project,omitempty" label:"项目" jsonschema:"If given, the concept must belong to this project."`
}

func (in ConceptInput) locate(c *action.Call) (*project, error) {
	return byPart(c, action.KindConcept, in.Concept, c.DB.ProjectOfConcept, in.Project)
}

// SelectConcept chooses the concept to model.
var SelectConcept = action.DefineOn(action.Spec{
	Name: "select_ai_concept", Title: "选定方案", Who: action.OwnerOr(action.Designer),
	Description: "Choose the concept to model. The project moves to modeling.",
}, find, selectConcept)

func selectConcept(c *action.Call, p *project, in ConceptInput) (Concept, error) {
	row := p.conceptRow(idIn(in.Concept))
	if err := p.choose(c, row); err != nil {
		return Concept{}, err
	}
	if err := p.move(c, flow.Modeling, "选定了%s", conceptName(row)); err != nil {
		return Concept{}, err
	}
	back := ReturnInput{Input: p.input(), Stage: flow.Concept, Reason: undone}
	if err := c.Reverse("return_to_stage", back); err != nil {
		return Concept{}, err
	}
	question := "要不要现在生成建模需求单？"
	if len(p.briefs) > 0 {
		question = "请按新方案检查并确认建模需求单。"
	}
	news := p.news(notice.ConceptSelected, link.ModelBrief, "%s 选定了%s。%s", c.Actor.Name, conceptName(row), question)
	if err := errors.Join(news.FollowUp(c), news.Tell(c, p.OwnerID)); err != nil {
		return Concept{}, err
	}
	v, err := p.viewAfter(c)
	return v.concept(row.ID), err
}

func (p *project) choose(c *action.Call, row db.Concept) error {
	if err := c.DB.SelectConcept(c, row.ID); err != nil {
		return err
	}
	p.concepts[row.Number-1].Selected = true
	return c.DB.PointDraftAt(c, p.ID, storage.OptionalID(row.ID))
}

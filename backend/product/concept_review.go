package product

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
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

// freshConcept returns the named concept, unless someone has reviewed it since the caller looked.
func (p *project) freshConcept(c *action.Call, in ConceptInput) (db.Concept, error) {
	row, _ := last(p.concepts, func(row db.Concept) bool { return row.ID == idIn(in.Concept) })
	return row, c.Fresh(conceptTopic(row))
}

func conceptTopic(row db.Concept) action.Topic { return action.Topic(action.KindConcept.Code(row.ID)) }

func conceptName(row db.Concept) string {
	return fmt.Sprintf("第 %d 张方案（%s）", row.Number, action.KindConcept.Code(row.ID))
}

// ReviewConceptInput is a verdict on a concept, a note on it, or both.
type ReviewConceptInput struct {
	ConceptInput

	Verdict inspiration.Verdict `json:"verdict,omitempty" label:"筛选结果" jsonschema:"kept, dropped or undecided."`
	Note    *string             `json:"note,omitempty" label:"备注" jsonschema:"What to change or to keep; empty removes the note."`
}

// Validate checks that something is said.
func (in ReviewConceptInput) Validate() error {
	if in.Verdict == "" && in.Note == nil {
		return action.Invalid("请给出筛选结果（verdict）或备注（note）。").In("verdict")
	}
	return in.Verdict.Check()
}

// ReviewConcept keeps, drops or annotates a concept.
var ReviewConcept = action.DefineOn(action.Spec{
	Name: "review_ai_concept", Title: "筛选方案图", Who: action.OwnerOr(action.Designer),
	Description: "Keep or drop a concept, or leave a note on it.",
}, find, reviewConcept)

func reviewConcept(c *action.Call, p *project, in ReviewConceptInput) (Concept, error) {
	row, err := p.freshConcept(c, in.ConceptInput)
	if err != nil {
		return Concept{}, err
	}
	verdict := cmp.Or(in.Verdict, inspiration.Verdict(row.Verdict))
	if row.Selected && verdict != inspiration.Kept {
		return Concept{}, action.Refused("%s是选定的方案。要换方案，请先退回到方案筛选。", conceptName(row))
	}
	if err := c.DB.ReviewConcept(c, row.ID, string(verdict), *cmp.Or(in.Note, &row.Note)); err != nil {
		return Concept{}, err
	}
	if in.Verdict == "" {
		c.Record(conceptTopic(row), "给%s写了备注", conceptName(row))
	} else {
		c.Record(conceptTopic(row), "把%s标为%s", conceptName(row), verdict.Label())
	}
	v, err := p.viewAfter(c)
	return v.concept(row.ID), err
}

// SelectConcept chooses the concept to model.
var SelectConcept = action.DefineOn(action.Spec{
	Name: "select_ai_concept", Title: "选定方案", Who: action.OwnerOr(action.Designer),
	Description: "Choose the concept to model. The project moves to modeling.",
}, find, selectConcept)

func selectConcept(c *action.Call, p *project, in ConceptInput) (Concept, error) {
	row, err := p.freshConcept(c, in)
	if err != nil {
		return Concept{}, err
	}
	if err := p.choose(c, row); err != nil {
		return Concept{}, err
	}
	if err := p.move(c, flow.Modeling, "选定了%s", conceptName(row)); err != nil {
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

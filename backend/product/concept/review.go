package concept

import (
	"cmp"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// sumUp returns the verdict of most reviewers, and everyone's notes.
func sumUp(m product.Marks) (verdict inspiration.Verdict, notes string) {
	lead := m.Count(inspiration.Kept) - m.Count(inspiration.Dropped)
	switch {
	case lead > 0:
		verdict = inspiration.Kept
	case lead < 0:
		verdict = inspiration.Dropped
	default:
		verdict = inspiration.Undecided
	}
	noted := seq.Where(m, func(mark product.Mark) bool { return mark.Note != "" })
	return verdict, strings.Join(seq.Map(noted, func(mark product.Mark) string { return mark.Note }), "\n")
}

// loadMarks returns the marks on the project's concepts, by the concept's id.
func loadMarks(c *action.Call, p *state.Project) (map[int64]product.Marks, error) {
	rows, err := c.DB.ConceptMarks(c, p.ID)
	marks := map[int64]product.Marks{}
	for _, row := range rows {
		marks[row.ConceptID] = append(marks[row.ConceptID], product.Mark{
			Reviewer: p.NameOf(row.UserID), Mine: c.Actor.Is(row.UserID), Verdict: inspiration.Verdict(row.Verdict),
			Note: row.Note,
		})
	}
	return marks, err
}

// ReviewInput is a verdict on a concept, a note on it, or both.
type ReviewInput struct {
	Input

	Verdict inspiration.Verdict `json:"verdict,omitempty" label:"筛选结果" jsonschema:"kept, dropped or undecided."`
	Note    *string             `json:"note,omitempty" label:"备注" max:"1000" jsonschema:"What to change or to keep; empty removes the note."`
}

// Validate checks that something is said.
func (in ReviewInput) Validate() error {
	if in.Verdict == "" && in.Note == nil {
		return action.Invalid("请给出筛选结果或备注。").In("verdict").Hinting("Give verdict or note.")
	}
	return in.Verdict.Check()
}

// Review sets the caller's own mark on a concept. It is feedback, so any member may, and it never clashes
// with a colleague's.
var Review = action.DefineOn(action.Spec{
	Name: flow.ReviewAIConcept, Title: "筛选方案图", Who: action.Only(action.Member),
	Description: "Give your own mark to a concept: keep or drop it, or leave a note. Each reviewer's marks are counted.",
}, state.Find, review)

func review(c *action.Call, p *state.Project, in ReviewInput) (product.Concept, error) {
	if c.Actor.UserID == 0 {
		return product.Concept{}, action.Forbidden("方案的意见要记在某位成员名下，请用成员的身份操作。")
	}
	row := p.ConceptRow(state.IDIn(in.Concept))
	marks, err := loadMarks(c, p)
	if err != nil {
		return product.Concept{}, err
	}
	mine := marks[row.ID].Mine()
	back := ReviewInput{Input: in.Input}
	if in.Verdict != "" {
		back.Verdict = mine.Verdict
	}
	if in.Note != nil {
		back.Note = &mine.Note
	}
	if err := c.Reverse(c.Action(), back); err != nil {
		return product.Concept{}, err
	}
	err = c.DB.SaveConceptMark(c, db.SaveConceptMarkParams{
		ConceptID: row.ID, UserID: c.Actor.UserID, Verdict: string(cmp.Or(in.Verdict, mine.Verdict)),
		Note: *cmp.Or(in.Note, &mine.Note),
	})
	if err != nil {
		return product.Concept{}, err
	}
	if marks, err = loadMarks(c, p); err != nil {
		return product.Concept{}, err
	}
	verdict, notes := sumUp(marks[row.ID])
	if err := c.DB.SumUpConcept(c, row.ID, string(verdict), notes); err != nil {
		return product.Concept{}, err
	}
	if in.Verdict == "" {
		c.Record(action.Aside, "给%s写了备注", conceptName(row))
	} else {
		c.Record(action.Aside, "把%s标为%s", conceptName(row), in.Verdict.Label())
	}
	v, err := p.View(c)
	if err != nil {
		return product.Concept{}, err
	}
	concept := v.Concept(row.ID)
	concept.Marks = marks[row.ID]
	return concept, nil
}

package product

import (
	"cmp"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// Mark is what one reviewer thinks of a concept.
type Mark struct {
	Reviewer string `json:"reviewer"`
	// Mine marks the reader's own.
	Mine    bool                `json:"mine,omitempty"`
	Verdict inspiration.Verdict `json:"verdict"`
	Note    string              `json:"note,omitempty"`
}

// Marks are all the marks on one concept.
type Marks []Mark

// Count is how many reviewers gave the verdict.
func (m Marks) Count(verdict inspiration.Verdict) int {
	return len(where(m, func(mark Mark) bool { return mark.Verdict == verdict }))
}

// Mine returns the reader's mark, which is undecided until they make one.
func (m Marks) Mine() Mark {
	if mark, found := last(m, func(mark Mark) bool { return mark.Mine }); found {
		return mark
	}
	return Mark{Mine: true, Verdict: inspiration.Undecided}
}

// sumUp returns the verdict of most reviewers, and everyone's notes.
func (m Marks) sumUp() (verdict inspiration.Verdict, notes string) {
	switch lead := m.Count(inspiration.Kept) - m.Count(inspiration.Dropped); {
	case lead > 0:
		verdict = inspiration.Kept
	case lead < 0:
		verdict = inspiration.Dropped
	default:
		verdict = inspiration.Undecided
	}
	noted := where(m, func(mark Mark) bool { return mark.Note != "" })
	return verdict, strings.Join(each(noted, func(mark Mark) string { return mark.Note }), "\n")
}

// marks returns the marks on the project's concepts, by the concept's id.
func (p *project) marks(c *action.Call) (map[int64]Marks, error) {
	rows, err := c.DB.ConceptMarks(c, p.ID)
	marks := map[int64]Marks{}
	for _, row := range rows {
		marks[row.ConceptID] = append(marks[row.ConceptID], Mark{
			Reviewer: p.name(row.UserID), Mine: c.Actor.Is(row.UserID), Verdict: inspiration.Verdict(row.Verdict), Note: row.Note,
		})
	}
	return marks, err
}

// ReviewConceptInput is a verdict on a concept, a note on it, or both.
type ReviewConceptInput struct {
	ConceptInput

	Verdict inspiration.Verdict `json:"verdict,omitempty" label:"筛选结果" jsonschema:"kept, dropped or undecided."`
	Note    *string             `json:"note,omitempty" label:"备注" max:"1000" jsonschema:"What to change or to keep; empty removes the note."`
}

// Validate checks that something is said.
func (in ReviewConceptInput) Validate() error {
	if in.Verdict == "" && in.Note == nil {
		return action.Invalid("请给出筛选结果或备注。").In("verdict").Hinting("Give verdict or note.")
	}
	return in.Verdict.Check()
}

// ReviewConcept sets the caller's own mark on a concept. It is feedback, so any member may, and it never clashes
// with a colleague's.
var ReviewConcept = action.DefineOn(action.Spec{
	Name: "review_ai_concept", Title: "筛选方案图", Who: action.Only(action.Member),
	Description: "Give your own mark to a concept: keep or drop it, or leave a note. Each reviewer's marks are counted.",
}, find, reviewConcept)

func reviewConcept(c *action.Call, p *project, in ReviewConceptInput) (Concept, error) {
	if c.Actor.UserID == 0 {
		return Concept{}, action.Forbidden("方案的意见要记在某位成员名下，请用成员的身份操作。")
	}
	row := p.conceptRow(idIn(in.Concept))
	marks, err := p.marks(c)
	if err != nil {
		return Concept{}, err
	}
	mine := marks[row.ID].Mine()
	back := ReviewConceptInput{ConceptInput: in.ConceptInput}
	if in.Verdict != "" {
		back.Verdict = mine.Verdict
	}
	if in.Note != nil {
		back.Note = &mine.Note
	}
	if err := c.Reverse(c.Action(), back); err != nil {
		return Concept{}, err
	}
	err = c.DB.SaveConceptMark(c, db.SaveConceptMarkParams{
		ConceptID: row.ID, UserID: c.Actor.UserID, Verdict: string(cmp.Or(in.Verdict, mine.Verdict)), Note: *cmp.Or(in.Note, &mine.Note),
	})
	if err != nil {
		return Concept{}, err
	}
	if marks, err = p.marks(c); err != nil {
		return Concept{}, err
	}
	verdict, notes := marks[row.ID].sumUp()
	if err := c.DB.SumUpConcept(c, row.ID, string(verdict), notes); err != nil {
		return Concept{}, err
	}
	if in.Verdict == "" {
		c.Record(action.Aside, "给%s写了备注", conceptName(row))
	} else {
		c.Record(action.Aside, "把%s标为%s", conceptName(row), in.Verdict.Label())
	}
	v, err := p.viewAfter(c)
	concept := v.concept(row.ID)
	concept.Marks = marks[row.ID]
	return concept, err
}

package product

import (
	"fmt"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
)

// FigureDetails is where a figure differs from the brief.
type FigureDetails struct {
	Size   string `json:"size,omitempty" label:"这一款的尺寸" max:"200" jsonschema:"Its size, if not the brief's."`
	Colors string `json:"colors,omitempty" label:"这一款的颜色" max:"500" jsonschema:"Its colours, if not the brief's."`
}

// Lines lists every field in order, the empty ones too.
func (d FigureDetails) Lines() []Line { return LinesOf(d) }

// Figure is one design (款) of a series.
type Figure struct {
	FigureDetails

	ID     string `json:"id"`
	Name   string `json:"name"`
	Secret bool   `json:"secret,omitempty"`
	// Concept is the picture that was chosen for it, and Model the latest delivery that covers it.
	Concept *Concept   `json:"concept,omitempty"`
	Model   *ModelNote `json:"model,omitempty"`
	// PassedRound is the round in which it passed, or 0.
	PassedRound int `json:"passed_round,omitempty"`
	// Blockers counts its own open blocking revisions.
	Blockers int `json:"blockers,omitempty"`
}

// Label is its name, which says so if it is secret.
func (f Figure) Label() string {
	if f.Secret && !strings.Contains(f.Name, "隐藏") {
		return f.Name + "（隐藏款）"
	}
	return f.Name
}

// Figures are figures of one series, in the order in which they were added.
type Figures []Figure

// Passed returns those that have passed.
func (fs Figures) Passed() Figures {
	return seq.Where(fs, func(f Figure) bool { return f.PassedRound != 0 })
}

// Pending returns those that have not.
func (fs Figures) Pending() Figures {
	return seq.Where(fs, func(f Figure) bool { return f.PassedRound == 0 })
}

// SetSize is how many pieces make one set (套). A secret figure takes another's place in a set, and adds none.
func (fs Figures) SetSize() int64 {
	regular := seq.Where(fs, func(f Figure) bool { return !f.Secret })
	return int64(max(1, len(regular)))
}

// Tally counts them.
func (fs Figures) Tally() Tally { return Tally{Passed: len(fs.Passed()), Total: len(fs)} }

// String lists their labels.
func (fs Figures) String() string { return strings.Join(seq.Map(fs, Figure.Label), "、") }

// Tally says how many figures of a series have passed. It is zero for a project that makes one thing.
type Tally struct {
	Passed int `json:"passed"`
	Total  int `json:"total"`
}

// String is the tally as people read it, or "" for the zero one.
func (t Tally) String() string {
	if t.Total == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d 款通过", t.Passed, t.Total)
}

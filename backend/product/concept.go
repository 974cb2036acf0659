package product

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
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
	// Figures names those of a series that it was chosen for.
	Figures []string `json:"figures,omitempty"`
	// Marks are given by [ListConcepts] and [ReviewConcept].
	Marks Marks `json:"marks,omitempty"`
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
	return len(seq.Where(m, func(mark Mark) bool { return mark.Verdict == verdict }))
}

// Mine returns the reader's mark, which is undecided until they make one.
func (m Marks) Mine() Mark {
	if mark, found := seq.Last(m, func(mark Mark) bool { return mark.Mine }); found {
		return mark
	}
	return Mark{Mine: true, Verdict: inspiration.Undecided}
}

package product

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
)

// AnswerKind says what a factory answered.
type AnswerKind string

// The kinds. The last three answer a revision.
const (
	AnswerPromised  AnswerKind = "promised"
	AnswerQuoted    AnswerKind = "quoted"
	AnswerPhotos    AnswerKind = "photos"
	AnswerShipped   AnswerKind = "shipped"
	AnswerFixed     AnswerKind = "fixed"
	AnswerCannot    AnswerKind = "cannot"
	AnswerCostsMore AnswerKind = "costs_more"
)

var answerLabels = map[AnswerKind]string{
	AnswerPromised: "答复交期", AnswerQuoted: "报价", AnswerPhotos: "寄前照片", AnswerShipped: "已寄出",
	AnswerFixed: "已改", AnswerCannot: "改不了", AnswerCostsMore: "需加钱",
}

// Label is the kind's Chinese name.
func (k AnswerKind) Label() string { return answerLabels[k] }

// FactoryAnswer is one thing that a factory has said about a task. It never changes.
type FactoryAnswer struct {
	ID    int64      `json:"id"`
	Task  string     `json:"task"`
	Round int        `json:"round"`
	Kind  AnswerKind `json:"kind"`
	// Revision is the code of the revision that it answers, and RevisionNumber is what the factory calls that.
	Revision       string `json:"revision,omitempty"`
	RevisionNumber int    `json:"revision_number,omitempty"`
	Promised       string `json:"promised,omitempty"`
	Tracking       string `json:"tracking,omitempty"`
	// ExtraFee, and the Note that goes with asking for one, are left out for those who may not see prices.
	ExtraFee money.Yuan    `json:"extra_fee,omitempty"`
	Note     string        `json:"note,omitempty"`
	Files    []asset.Asset `json:"files"`
	// EnteredBy names who entered it for the factory (代录). It is empty when the factory did so itself.
	EnteredBy string    `json:"entered_by,omitempty"`
	At        time.Time `json:"at"`
}

// FactoryAnswers is a list of answers, oldest first.
type FactoryAnswers struct {
	Items []FactoryAnswer `json:"items"`
}

// OfTask returns the answers about a sample task, by its code.
func (a FactoryAnswers) OfTask(code string) []FactoryAnswer {
	return seq.Where(a.Items, func(answer FactoryAnswer) bool { return answer.Task == code })
}

// OfRevision returns the answers to a revision, by its code.
func (a FactoryAnswers) OfRevision(code string) []FactoryAnswer {
	return seq.Where(a.Items, func(answer FactoryAnswer) bool { return answer.Revision == code })
}

// Latest returns the last answer of a kind in one round of a task, or the zero answer.
func (a FactoryAnswers) Latest(task string, round int, kind AnswerKind) FactoryAnswer {
	latest, _ := seq.Last(a.OfTask(task), func(answer FactoryAnswer) bool {
		return answer.Round == round && answer.Kind == kind
	})
	return latest
}

package product

import (
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
)

// RevisionStatus says what became of a revision.
type RevisionStatus string

// The statuses. A factory's word only makes a revision ReportedFixed, which still blocks.
const (
	RevisionOpen  RevisionStatus = "open"
	ReportedFixed RevisionStatus = "reported_fixed"
	Fixed         RevisionStatus = "fixed"
	Waived        RevisionStatus = "waived"
)

// Label is the status's Chinese name.
func (s RevisionStatus) Label() string {
	return map[RevisionStatus]string{RevisionOpen: "待修改", ReportedFixed: "工厂称已改", Fixed: "已确认改好", Waived: "让步接收"}[s]
}

// Settled reports whether the studio is done with the revision.
func (s RevisionStatus) Settled() bool { return s == Fixed || s == Waived }

// RevisionDetails is what may be added to a revision's text.
type RevisionDetails struct {
	Part   string `json:"part,omitempty" label:"部位" jsonschema:"Which part of the piece."`
	Kind   string `json:"kind,omitempty" label:"类别" jsonschema:"Shape, colour, paint, structure or packaging."`
	Wanted string `json:"wanted,omitempty" label:"希望改成" jsonschema:"What is wanted instead."`
	Cause  string `json:"cause,omitempty" label:"原因归属" jsonschema:"The factory's fault, or the studio's change of mind."`
}

// Lines lists every field in order, the empty ones too.
func (d RevisionDetails) Lines() []Line { return LinesOf(d) }

// Revision is one thing that must, or might, change in a sample.
type Revision struct {
	RevisionDetails

	ID string `json:"id"`
	// Number counts the task's revisions from 1, and never changes.
	Number int `json:"number"`
	// Figure names the figure that it is about. It is empty if it is about them all.
	Figure string `json:"figure,omitempty"`
	// Round is the round in which it was raised.
	Round    int            `json:"round"`
	Text     string         `json:"text"`
	Blocking bool           `json:"blocking"`
	Status   RevisionStatus `json:"status"`
	// Reason says why it was waived or opened again.
	Reason string `json:"reason,omitempty"`
	// JudgedRound is the round in which the studio last found it fixed, not fixed or acceptable.
	JudgedRound int           `json:"judged_round,omitempty"`
	Photos      []asset.Asset `json:"photos"`
	// Pin marks the spot on one of the photos, and EarlierPins where it was in earlier rounds, the oldest first.
	Pin         *Pin      `json:"pin,omitempty"`
	EarlierPins []Pin     `json:"earlier_pins,omitempty"`
	Author      string    `json:"author"`
	SettledBy   string    `json:"settled_by,omitempty"`
	CreatedAt   time.Time `json:"created_at"`
	// SentAt is when it went to the factory.
	SentAt  time.Time `json:"sent_at,omitzero"`
	Deleted bool      `json:"deleted,omitempty"`
	// Allowed names what the reader may do to it now. Only a project's status fills it in.
	Allowed []string `json:"allowed,omitempty"`
}

// Pins returns all its pins, the latest last.
func (r Revision) Pins() []Pin {
	if r.Pin == nil {
		return nil
	}
	return slices.Concat(r.EarlierPins, []Pin{*r.Pin})
}

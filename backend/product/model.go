package product

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
)

// ModelNote is a delivery of model files, or a remark on the model.
type ModelNote struct {
	Delivery bool `json:"delivery"`
	// Number counts the project's deliveries from 1, and its remarks from 1 too. It never changes.
	Number int `json:"number"`
	// About is the number of the delivery that a remark followed, or 0 if it came before any.
	About        int           `json:"about,omitempty"`
	BriefVersion int           `json:"brief_version"`
	Text         string        `json:"text,omitempty"`
	Files        []asset.Asset `json:"files"`
	// Figure names the figure that it is about. It is empty if it is about the whole project.
	Figure string `json:"figure,omitempty"`
	// Current marks a delivery that no later one has replaced.
	Current bool `json:"current,omitempty"`
	// Pin marks a remark's spot on one of its files.
	Pin       *Pin      `json:"pin,omitempty"`
	Author    string    `json:"author"`
	CreatedAt time.Time `json:"created_at"`
	// Verdict is what became of a delivery.
	Verdict   ModelVerdict `json:"verdict,omitempty"`
	DecidedBy string       `json:"decided_by,omitempty"`
	DecidedAt time.Time    `json:"decided_at,omitzero"`
	// ReworkDue is the day by which a delivery that was sent back is to be replaced.
	ReworkDue string `json:"rework_due,omitempty"`
	// Size sets a delivery's 3D files against the brief, once one has been read.
	Size SizeCheck `json:"size,omitzero"`
	// Guest marks a delivery that an outside modeler made through their link. They see the remarks on it.
	Guest bool `json:"guest,omitempty"`
	// Open marks a remark that is still to be checked, and Resolved one that was. Accepting a model closes the rest.
	Open     bool `json:"open,omitempty"`
	Resolved bool `json:"resolved,omitempty"`
	// Answer is the modeler's word on a remark: fixed or cannot.
	Answer     AnswerKind `json:"answer,omitempty"`
	AnswerNote string     `json:"answer_note,omitempty"`
	// Retractable says whether the reader may delete the remark, or restore it. Only they see it while Deleted.
	Retractable bool `json:"retractable,omitempty"`
	Deleted     bool `json:"deleted,omitempty"`
}

// ModelVerdict says what became of a delivery. It is empty until someone has judged it.
type ModelVerdict string

// The verdicts. One can replace the other until the next delivery, so a slip can be undone.
const (
	ModelAccepted ModelVerdict = "accepted"
	ModelSentBack ModelVerdict = "sent_back"
)

// Label is the verdict's Chinese name.
func (v ModelVerdict) Label() string {
	return map[ModelVerdict]string{"": "待验收", ModelAccepted: "已验收", ModelSentBack: "已退回"}[v]
}

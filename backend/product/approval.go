package product

import "time"

// ApprovalStatus says what became of a submission, or of a request for a sign-off.
type ApprovalStatus string

// The statuses. A submission is Voided when its project is cancelled. Only a sign-off is Excused, by a waiver.
const (
	Pending   ApprovalStatus = "pending"
	Approved  ApprovalStatus = "approved"
	Rejected  ApprovalStatus = "rejected"
	Withdrawn ApprovalStatus = "withdrawn"
	Voided    ApprovalStatus = "voided"
	Excused   ApprovalStatus = "waived"
)

// Label is the status's Chinese name.
func (s ApprovalStatus) Label() string {
	return map[ApprovalStatus]string{
		Pending: "待审批", Approved: "已通过", Rejected: "已打回", Withdrawn: "已撤回", Voided: "已作废", Excused: "已免签",
	}[s]
}

// Approval is a submission as it was frozen, and what was decided about it.
type Approval struct {
	// Number counts the project's submissions from 1.
	Number      int            `json:"number"`
	Status      ApprovalStatus `json:"status"`
	Note        string         `json:"note,omitempty"`
	SubmittedBy string         `json:"submitted_by"`
	SubmittedAt time.Time      `json:"submitted_at"`
	// Reason says why it was rejected, withdrawn or voided.
	Reason    string     `json:"reason,omitempty"`
	Brief     Brief      `json:"brief"`
	Task      string     `json:"task"`
	Factory   string     `json:"factory"`
	Round     Round      `json:"round"`
	Revisions []Revision `json:"revisions"`
	// LineUp holds the figures of a series.
	LineUp Figures `json:"line_up,omitempty"`
	// SignOffs are as they stood then, each after any rejection that no signature had answered.
	SignOffs []SignOff `json:"sign_offs,omitempty"`
	// Quote is the factory's latest at the time. It is left out for those who may not see prices.
	Quote  *Quote          `json:"quote,omitempty"`
	Levels []ApprovalLevel `json:"levels"`
	// MaySign says whether it is the reader's turn.
	MaySign bool `json:"may_sign"`
}

// ApprovalLevel is one step of a submission's chain.
type ApprovalLevel struct {
	Name string `json:"name"`
	// Decision is "approved", "rejected", "skipped", or empty while there is none.
	Decision string    `json:"decision,omitempty"`
	By       string    `json:"by,omitempty"`
	At       time.Time `json:"at,omitzero"`
	// Comment is only for the owner, and for those who may see prices.
	Comment string `json:"comment,omitempty"`
	// WaitingFor names who can sign it, while it is this level's turn.
	WaitingFor []string `json:"waiting_for,omitempty"`
	// Approvers names who could sign it, while its turn is still to come.
	Approvers []string           `json:"approvers,omitempty"`
	HandOvers []ApprovalHandOver `json:"hand_overs,omitempty"`
}

// ApprovalHandOver is the passing of a level to another approver.
type ApprovalHandOver struct {
	By     string    `json:"by"`
	To     string    `json:"to"`
	Reason string    `json:"reason,omitempty"`
	At     time.Time `json:"at"`
}

// StandIn names who shall sign in the caller's place.
type StandIn struct {
	To     string `json:"to" label:"接手的审批人" jsonschema:"Another approver, by name or code."`
	Reason string `json:"reason,omitempty" label:"原因" max:"2000" jsonschema:"Why. Everyone on the project sees it."`
}

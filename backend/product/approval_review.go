package product

import "github.com/lingxi-zaowu/lingxi/backend/action"

// Review is all that an approver needs on one screen.
type Review struct {
	Project Project `json:"project"`
	// Submissions counts the project's submissions. With none, there is no Approval.
	Submissions int       `json:"submissions"`
	Approval    *Approval `json:"approval,omitempty"`
	// Rounds are the task's rounds up to the submitted one.
	Rounds []Round `json:"rounds,omitempty"`
	// Models are the deliveries that the factory had at the submission.
	Models []ModelNote `json:"models,omitempty"`
	// SinceSample is what changed in the brief after the sample was ordered, if the studio kept it for a later version.
	SinceSample []Difference `json:"since_sample,omitempty"`
	// Cost is the submission's quote at its brief's quantity, for those who may see prices.
	Cost *Cost `json:"cost,omitempty"`
	// Margin sets that cost against the brief's target.
	Margin *Margin `json:"margin,omitempty"`
	// Rivals are the other factories' latest quotes at the time of the submission, for those who may see prices.
	Rivals []ComparedQuote `json:"rivals,omitempty"`
	Rework *Rework         `json:"rework,omitempty"`
	// Closes names the other sample tasks that approving it would close.
	Closes []string `json:"closes,omitempty"`

	// The rest says what the reader can do now. StandIns are those to whom they could hand the current level.
	StandIns    []action.Choice `json:"stand_ins,omitempty"`
	MayWithdraw bool            `json:"may_withdraw"`
	// Ready lists the sample tasks that they could submit, and NotReady says why there is none.
	Ready    []action.Choice `json:"ready,omitempty"`
	NotReady string          `json:"not_ready,omitempty"`
}

// Rework is what changed between the last rejected submission and this one.
type Rework struct {
	// Rejected is that submission's number.
	Rejected    int          `json:"rejected"`
	Reason      string       `json:"reason"`
	Differences []Difference `json:"differences,omitempty"`
	// Models are that submission's, where this one has others.
	Models []ModelNote `json:"models,omitempty"`
	// Revisions are those that were raised since, or have another status now.
	Revisions []Revision `json:"revisions"`
}

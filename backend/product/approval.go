package product

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// ApprovalStatus says what became of a submission.
type ApprovalStatus string

// The statuses. A submission is Voided when its project is cancelled.
const (
	Pending   ApprovalStatus = "pending"
	Approved  ApprovalStatus = "approved"
	Rejected  ApprovalStatus = "rejected"
	Withdrawn ApprovalStatus = "withdrawn"
	Voided    ApprovalStatus = "voided"
)

// Label is the status's Chinese name.
func (s ApprovalStatus) Label() string {
	return map[ApprovalStatus]string{Pending: "待审批", Approved: "已通过", Rejected: "已打回", Withdrawn: "已撤回", Voided: "已作废"}[s]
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

func (v view) approval(index int, quotes []Quote) Approval {
	row := v.approvals[index]
	round, _ := last(v.rounds, func(r db.Round) bool { return r.ID == row.RoundID })
	t := v.task(round.TaskID)
	approval := Approval{
		Number: index + 1, Status: ApprovalStatus(row.Status), Note: row.Note, Reason: row.Reason,
		SubmittedBy: v.name(row.SubmittedBy), SubmittedAt: v.c.Local(row.SubmittedAt),
		Brief: v.brief(int64(row.BriefID)), Task: t.code(), Factory: t.factory.Name, Round: v.round(round),
		Revisions: decode[[]Revision](row.Revisions), Levels: v.levels(row),
		MaySign: row.Status == string(Pending) && v.maySign(v.c.Actor),
	}
	approval.Round.KeptFor = where(approval.Round.KeptFor, func(k KeptFor) bool { return k.Version <= approval.Brief.Version })
	for _, frozen := range approval.Revisions { // A photo's address depends on today's public URL.
		for i, photo := range frozen.Photos {
			frozen.Photos[i] = photo.On(v.c.Site)
		}
	}
	if quote, ok := last(quotes, func(q Quote) bool { return idIn(q.ID) == int64(row.QuoteID) }); ok {
		approval.Quote = &quote
	}
	return approval
}

func (v view) levels(row db.Approval) []ApprovalLevel {
	b := newBallot(row, v.roster, v.decisions)
	levels := make([]ApprovalLevel, len(b.Levels))
	for i, level := range b.Levels {
		levels[i].Name = level.Name
		switch pending := row.Status == string(Pending); {
		case i < b.current():
			levels[i].Decision = "skipped"
		case pending && i == b.current():
			levels[i].WaitingFor = each(b.waitingFor(), v.name)
		case pending:
			levels[i].Approvers = each(b.candidates(i), v.name)
		}
	}
	for _, h := range b.handOffs {
		shown := ApprovalHandOver{By: h.By, To: v.name(h.To), Reason: h.Reason, At: h.At.In(v.c.Site.Zone)}
		levels[h.Level].HandOvers = append(levels[h.Level].HandOvers, shown)
	}
	for _, decision := range b.signed {
		level := &levels[decision.Level-1]
		level.Decision, level.By, level.At = string(Rejected), v.name(decision.UserID), v.c.Local(decision.CreatedAt)
		if decision.Approved {
			level.Decision = string(Approved)
		}
		if v.c.Actor.SeesPrices() || v.OwnedBy(v.c.Actor) {
			level.Comment = decision.Comment
		}
	}
	return levels
}

func (p *project) pendingApproval() (db.Approval, bool) {
	return last(p.approvals, func(a db.Approval) bool { return a.Status == string(Pending) })
}

// pendingBallot is for a project in approval, which always has a pending submission.
func (p *project) pendingBallot() (db.Approval, ballot) {
	pending, _ := p.pendingApproval()
	return pending, newBallot(pending, p.roster, p.decisions)
}

func (p *project) maySign(actor action.Actor) bool {
	_, b := p.pendingBallot()
	_, err := b.levelFor(actor.UserID, true)
	return err == nil
}

package state

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// Round shows a round.
func (v View) Round(row db.Round) product.Round {
	round := product.Round{
		RoundDetails: Decode[product.RoundDetails](row.Details), Number: int(row.Number), Type: row.SampleType,
		Approvable: row.Approvable, Figures: v.roundFigures(row),
		BriefVersion: int(v.BriefRow(row.BriefID).Version), Status: product.RoundStatus(row.Status),
		Superseded: row.Superseded, Due: row.Due,
		Photos: v.Files(asset.Rounds.Of(row.ID)), ReceivedAt: v.Call.Local(row.ReceivedAt),
		DecidedBy: v.NameOf(int64(row.DecidedBy)), DecidedAt: v.Call.Local(row.DecidedAt),
	}
	round.KeptFor = seq.Map(Decode[[]KeptRecord](row.KeptFor), v.keptFor)
	if round.Status == product.Making && !row.Superseded {
		round.DaysLate = max(0, DaysSince(v.Call, row.Due))
	}
	return round
}

// Undecided reports whether a round has no verdict yet.
func Undecided(round db.Round) bool {
	return round.Status == string(product.Making) || round.Status == string(product.Received)
}

// UnderReview reports whether the latest round has no verdict yet.
func (t Task) UnderReview() bool { return Undecided(t.Round) }

// BeingMade reports whether the latest round is still with the factory.
func (t Task) BeingMade() bool { return t.Round.Status == string(product.Making) }

// CheckUnderReview refuses a round that has passed.
func (t Task) CheckUnderReview() error {
	if !t.UnderReview() {
		return action.Refused("%s已经通过，不能再改。通过错了，请撤销通过；还要再看一版，请再打一轮。", t.RoundName())
	}
	return nil
}

// Receive marks the latest round as received, if it was still being made.
func (t Task) Receive(c *action.Call) error { return c.DB.ReceiveRound(c, t.Round.ID, c.Stamp()) }

// withNewRound opens the task's next round. Open revisions belong to the task, and so carry over by themselves.
func (t Task) withNewRound(c *action.Call, brief db.Brief, kind route.SampleType, due string) (_ Task, err error) {
	t.pointOutBreak(c, due)
	t.Round, err = c.DB.AddRound(c, db.AddRoundParams{
		ProjectID: t.ProjectID, TaskID: t.ID, Number: t.Round.Number + 1, BriefID: brief.ID,
		SampleType: kind.Name, Approvable: kind.Approvable, Due: due, CreatedAt: c.Stamp(),
	})
	return t, err
}

// NextRound opens a round made from the latest confirmed brief. With no type, it repeats the last round's.
func (p *Project) NextRound(c *action.Call, t Task, typeName, due string) (Task, error) {
	kind, err := p.NextType(c, t, typeName)
	if err != nil {
		return t, err
	}
	return t.withNewRound(c, p.AgreedBrief(), kind, due)
}

// Supersede makes the rounds count no more.
func Supersede(c *action.Call, rounds []db.Round) error {
	for _, round := range rounds {
		if err := c.DB.SupersedeRound(c, round.ID, c.Stamp()); err != nil {
			return err
		}
	}
	return nil
}

// KeptRecord is a [product.KeptFor] as it is stored.
type KeptRecord struct {
	BriefID int64     `json:"brief_id"`
	Reason  string    `json:"reason"`
	UserID  int64     `json:"user_id"`
	At      time.Time `json:"at"`
}

func (v View) keptFor(k KeptRecord) product.KeptFor {
	return product.KeptFor{
		Version: int(v.BriefRow(k.BriefID).Version), Reason: k.Reason, By: v.NameOf(k.UserID), At: k.At.In(v.Call.Site.Zone),
	}
}

// BriefOf returns the id of the latest brief that a round counts for.
func BriefOf(round db.Round) int64 {
	kept := Decode[[]KeptRecord](round.KeptFor)
	if len(kept) > 0 {
		return kept[len(kept)-1].BriefID
	}
	return round.BriefID
}

// Outdated reports whether the brief has a version that the task's latest round does not count for.
func (p *Project) Outdated(t Task) bool {
	current, _ := p.CurrentBrief()
	return BriefOf(t.Round) != current.ID
}

// AskAgain opens the next round, and sends the factory its revisions as one list, with the reason among them.
func (p *Project) AskAgain(c *action.Call, t Task, reason, typeName, due string) error {
	if reason != "" {
		if _, err := p.AddRevision(c, t, NewRevision{Text: reason, Blocking: true}); err != nil {
			return err
		}
	}
	if _, err := c.DB.SendRevisions(c, t.ID, c.Stamp()); err != nil {
		return err
	}
	_, err := p.NextRound(c, t, typeName, due)
	return err
}

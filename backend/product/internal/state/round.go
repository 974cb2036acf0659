package state

import (
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// Round shows a round.
func (v View) Round(row db.Round) product.Round {
	round := product.Round{
		RoundDetails: Decode[product.RoundDetails](row.Details), Number: int(row.Number), Type: row.SampleType,
		Approvable:   row.Approvable,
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
func (t Task) withNewRound(c *action.Call, brief db.Brief, kind team.SampleType, due string) (_ Task, err error) {
	t.Round, err = c.DB.AddRound(c, db.AddRoundParams{
		ProjectID: t.ProjectID, TaskID: t.ID, Number: t.Round.Number + 1, BriefID: brief.ID,
		SampleType: kind.Name, Approvable: kind.Approvable, Due: due, CreatedAt: c.Stamp(),
	})
	return t, err
}

// NextRound opens a round made from the latest confirmed brief. With no type, it repeats the last round's.
func (p *Project) NextRound(c *action.Call, t Task, typeName, due string) (_ Task, err error) {
	kind := team.SampleType{Name: t.Round.SampleType, Approvable: t.Round.Approvable}
	if typeName != "" {
		if kind, err = SampleType(c, typeName); err != nil {
			return t, err
		}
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

// SampleType returns the studio's type of that name, or its last type for no name.
func SampleType(c *action.Call, name string) (team.SampleType, error) {
	settings, err := team.LoadSettings(c)
	if err != nil {
		return team.SampleType{}, err
	}
	kind, found := seq.Last(settings.SampleTypes, func(t team.SampleType) bool {
		return name == "" || text.Key(t.Name) == text.Key(name)
	})
	if !found {
		names := seq.Map(settings.SampleTypes, func(t team.SampleType) string { return t.Name })
		return kind, action.Invalid("没有「%s」这种样品类型。可用的类型：%s。", text.Clip(name, 30), strings.Join(names, "、")).In("type")
	}
	return kind, nil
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
		if _, err := p.AddRevision(c, t, reason, product.RevisionDetails{}, true); err != nil {
			return err
		}
	}
	if _, err := c.DB.SendRevisions(c, t.ID, c.Stamp()); err != nil {
		return err
	}
	_, err := p.NextRound(c, t, typeName, due)
	return err
}

package product

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// KeptFor is the studio's word that a round holds for a later version of the brief.
type KeptFor struct {
	Version int       `json:"version"`
	Reason  string    `json:"reason"`
	By      string    `json:"by"`
	At      time.Time `json:"at"`
}

// HoldsFor returns the latest version of the brief that the round counts for.
func (r Round) HoldsFor() int {
	if n := len(r.KeptFor); n > 0 {
		return r.KeptFor[n-1].Version
	}
	return r.BriefVersion
}

// keeping is a [KeptFor] as it is stored.
type keeping struct {
	BriefID int64     `json:"brief_id"`
	Reason  string    `json:"reason"`
	UserID  int64     `json:"user_id"`
	At      time.Time `json:"at"`
}

func (v view) keptFor(k keeping) KeptFor {
	return KeptFor{
		Version: int(v.briefRow(k.BriefID).Version), Reason: k.Reason, By: v.name(k.UserID), At: k.At.In(v.c.Site.Zone),
	}
}

// briefOf returns the id of the latest brief that a round counts for.
func briefOf(round db.Round) int64 {
	if kept := decode[[]keeping](round.KeptFor); len(kept) > 0 {
		return kept[len(kept)-1].BriefID
	}
	return round.BriefID
}

// outdated reports whether the brief has a version that the task's latest round does not count for.
func (p *project) outdated(t task) bool {
	current, _ := p.currentBrief()
	return briefOf(t.round) != current.ID
}

// KeepRoundInput says why a round holds for the new brief.
type KeepRoundInput struct {
	TaskInput

	Reason string `json:"reason" label:"沿用的理由" max:"2000" jsonschema:"Why it holds, such as a clerical fix, or that the factory was told. The approver sees this."`
}

// KeepRound lets a round that was ordered from an earlier brief be signed off for the current one.
var KeepRound = action.DefineOn(action.Spec{
	Name: "keep_round_for_brief", Title: "沿用到新版需求单", Who: samplers, Irreversible: true,
	Description: "Say that the current round holds for the new version of the brief, with a reason that the approver sees.",
}, find, keepRound)

func keepRound(c *action.Call, p *project, in KeepRoundInput) (SampleTask, error) {
	if err := c.Fresh(topicBrief); err != nil {
		return SampleTask{}, err
	}
	t, err := p.pickTask(c, in.TaskInput, p.outdated)
	if err != nil {
		return SampleTask{}, err
	}
	if err := p.checkKeepable(t); err != nil {
		return SampleTask{}, err
	}
	current, _ := p.currentBrief()
	kept := decode[[]keeping](t.round.KeptFor)
	kept = append(kept, keeping{BriefID: current.ID, Reason: in.Reason, UserID: c.Actor.UserID, At: c.Now})
	if err := c.DB.KeepRound(c, t.round.ID, encode(kept)); err != nil {
		return SampleTask{}, err
	}
	return p.report(c, t, t.progress(), "把%s沿用到了建模需求单 v%d%s", t.roundName(), current.Version, because(in.Reason))
}

func (p *project) checkKeepable(t task) error {
	switch current, _ := p.currentBrief(); {
	case t.round.Superseded:
		return action.Refused("%s已经作废，请再打一轮。", t.roundName())
	case !confirmed(current):
		return action.Refused("建模需求单 v%d 还是草稿，请先确认它，再沿用样品。", current.Version)
	case !p.outdated(t):
		return action.Refused("%s已经适用于现在的建模需求单 v%d，不用再沿用。", t.roundName(), current.Version)
	}
	return nil
}

package sample

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// KeepInput says why a round holds for the new brief.
type KeepInput struct {
	product.TaskInput

	Reason string `json:"reason" label:"沿用的理由" max:"2000" jsonschema:"Why it holds, such as a clerical fix, or that the factory was told. The approver sees this."`
}

// Keep lets a round that was ordered from an earlier brief be signed off for the current one.
var Keep = action.DefineOn(action.Spec{
	Name: flow.KeepRoundForBrief, Title: "沿用到新版需求单", Who: state.Samplers, Irreversible: true,
	Description: "Say that the current round holds for the new version of the brief, with a reason that the approver sees.",
}, state.Find, keep)

func keep(c *action.Call, p *state.Project, in KeepInput) (product.SampleTask, error) {
	if err := c.Fresh(state.TopicBrief); err != nil {
		return product.SampleTask{}, err
	}
	t, err := p.PickTask(c, in.TaskInput, p.Outdated)
	if err != nil {
		return product.SampleTask{}, err
	}
	if err := checkKeepable(p, t); err != nil {
		return product.SampleTask{}, err
	}
	current, _ := p.CurrentBrief()
	kept := state.Decode[[]state.KeptRecord](t.Round.KeptFor)
	kept = append(kept, state.KeptRecord{BriefID: current.ID, Reason: in.Reason, UserID: c.Actor.UserID, At: c.Now})
	if err := c.DB.KeepRound(c, t.Round.ID, state.Encode(kept)); err != nil {
		return product.SampleTask{}, err
	}
	return p.Report(c, t, t.ProgressTopic(), "把%s沿用到了%s v%d%s",
		t.RoundName(), p.BriefName(), current.Version, state.Because(in.Reason))
}

// checkKeepable returns why the latest round cannot be kept for the current brief, or nil.
func checkKeepable(p *state.Project, t state.Task) error {
	current, _ := p.CurrentBrief()
	switch {
	case t.Round.Superseded:
		return action.Refused("%s已经作废，请再打一轮。", t.RoundName())
	case !state.Confirmed(current):
		return action.Refused("%s v%d 还是草稿，请先确认它，再沿用样品。", p.BriefName(), current.Version)
	case !p.Outdated(t):
		return action.Refused("%s已经适用于现在的%s v%d，不用再沿用。", t.RoundName(), p.BriefName(), current.Version)
	}
	return nil
}

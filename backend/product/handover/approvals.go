package handover

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// succession puts a successor in a leaver's place at every approval level and sign-off, in the studio's settings and in
// the pending requests. Where the successor cannot sign, the level's other approvers go on; with none, it is refused.
type succession struct {
	leaver, successor team.User
	roster            team.Roster
}

func (r succession) apply(c *action.Call, done *HandedOver) error {
	err := team.EditApprovers(c, func(settings team.Settings) (err error) {
		done.ApprovalLevels, err = r.inSettings(settings)
		return err
	})
	if err != nil {
		return err
	}
	submitted, err := c.DB.ProjectsInApproval(c)
	if err != nil {
		return err
	}
	awaiting, err := c.DB.ProjectsAwaitingSignOff(c)
	if err != nil {
		return err
	}
	for _, id := range slices.Concat(submitted, awaiting) {
		p, err := state.ByID(c, id)
		if err != nil {
			return err
		}
		changed, err := r.inProject(c, p)
		if err != nil {
			return err
		}
		if changed {
			done.Approvals = append(done.Approvals, p.Code())
		}
	}
	return nil
}

func (r succession) names(level team.Level) bool {
	return slices.Contains(level.Approvers, r.leaver.ID)
}

// staying returns the approvers who will still be there.
func (r succession) staying() []int64 {
	return seq.Where(r.roster.With(action.Approver), func(id int64) bool { return id != state.IDIn(r.leaver.ID) })
}

func (r succession) refusal(level string) error {
	return action.Refused("%s要由 %s 签，%s 接不了：接手的要是审批人，不是提交人，也不能一人签两级。请另选一位接手审批的人。",
		level, r.leaver.Name, r.successor.Name).In("approver")
}

// inSettings changes the settings in place, and returns the names of the levels and sign-offs that changed hands.
func (r succession) inSettings(settings team.Settings) ([]string, error) {
	changed, err := r.inChain(settings.ApprovalLevels)
	if err != nil {
		return nil, err
	}
	for _, kind := range route.SignOffs() {
		own := []team.Level{{Name: kind.Title(), Approvers: settings.SignOffApprovers[kind]}}
		names, err := r.inChain(own)
		if err != nil {
			return nil, err
		}
		if len(names) > 0 {
			settings.SignOffApprovers[kind] = own[0].Approvers
			changed = append(changed, names...)
		}
	}
	return changed, nil
}

// inChain changes the levels in place, and returns the names of those that changed hands.
func (r succession) inChain(levels []team.Level) (changed []string, err error) {
	b := state.Ballot{Rules: state.Rules{Levels: levels}, Approvers: r.staying()}
	named := seq.Where(b.Levels, r.names)
	for i, level := range b.Levels {
		if r.names(level) && slices.Contains(b.Approvers, state.IDIn(r.successor.ID)) {
			b.Levels[i] = level.Replacing(state.IDIn(r.leaver.ID), state.IDIn(r.successor.ID))
			changed = append(changed, level.Name)
		}
	}
	if len(named) > 0 && b.Unstaffed(0, 0) >= 0 {
		return nil, r.refusal("审批链的「" + named[0].Name + "」")
	}
	return changed, nil
}

// inProject reports whether the successor has gained a place in the project's pending submission or sign-offs.
func (r succession) inProject(c *action.Call, p *state.Project) (changed bool, err error) {
	if pending, b := p.PendingBallot(); pending.ID != 0 {
		handOffs, err := r.inBallot(c, p, b, state.TopicApproval, p.ApprovalCall(b))
		if handOffs == "" || err != nil {
			return false, err
		}
		return true, c.DB.SetHandOvers(c, pending.ID, handOffs)
	}
	// One that is out of date too, since it counts again when the change is taken back.
	for _, row := range seq.Where(p.SignOffs, func(row db.SignOffRequest) bool { return row.Status == string(product.Pending) }) {
		b := state.SignOffBallot(row, p.Roster)
		handOffs, err := r.inBallot(c, p, b, state.SignOffTopic(route.SignOff(row.Kind)), p.SignOffCall(b))
		if handOffs != "" && err == nil {
			changed = true
			err = c.DB.SetSignOffHandOvers(c, row.ID, handOffs)
		}
		if err != nil {
			return false, err
		}
	}
	return changed, nil
}

// inBallot returns the hand-offs to store, or "" if the successor has gained no place. It calls them if it is their turn.
func (r succession) inBallot(
	c *action.Call, p *state.Project, b state.Ballot, topic action.Topic, call notice.Notice,
) (storage.JSON, error) {
	earlier := len(b.HandOffs)
	b.Approvers = r.staying()
	successor := state.IDIn(r.successor.ID)
	canSign := slices.Contains(b.Approvers, successor) && b.Eligible(successor)
	named := seq.Where(b.Levels[b.Current():], r.names)
	if len(named) == 0 && !r.leaver.Actor().Has(action.Approver) {
		return "", nil
	}
	for i := b.Current(); canSign && i < len(b.Levels); i++ {
		if !r.names(b.Levels[i]) {
			continue
		}
		h := state.HandOff{
			Level: i, By: c.Actor.Name, From: state.IDIn(r.leaver.ID), To: successor, Reason: "接手 " + r.leaver.Name + " 的工作",
			At: c.Now,
		}
		b.HandOffs = append(b.HandOffs, h)
		b.Levels[i] = h.ApplyTo(b.Levels[i])
		summary := "把「" + b.Levels[i].Name + "」从 " + r.leaver.Name + " 转交给了 " + r.successor.Name
		c.RecordEvent(action.Event{Subject: p.Code(), Topic: topic, Summary: summary})
	}
	if len(named) > 0 && b.Unstaffed(b.Current(), 0) >= 0 {
		return "", r.refusal(p.Label() + " 的「" + named[0].Name + "」")
	}
	// A level that names nobody needs no change, but an approver who came after the submission was never let in.
	if err := p.AdmitApprovers(c, b); err != nil || len(b.HandOffs) == earlier {
		return "", err
	}
	if !slices.Contains(b.WaitingFor(), successor) {
		return state.Encode(b.HandOffs), nil
	}
	return state.Encode(b.HandOffs), call.Tell(c, successor)
}

// inWords continues the sentence that says what a hand-over does.
func (r succession) inWords(done HandedOver) string {
	var parts []string
	if len(done.ApprovalLevels) > 0 {
		parts = append(parts, "审批链的「"+strings.Join(done.ApprovalLevels, "」「")+"」")
	}
	if len(done.Approvals) > 0 {
		parts = append(parts, strings.Join(done.Approvals, "、")+" 的待审批申请")
	}
	if len(parts) == 0 {
		return ""
	}
	return "，" + strings.Join(parts, "和") + "改由 " + r.successor.Name + " 签"
}

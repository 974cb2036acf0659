package product

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// relief puts a successor in a leaver's place at every approval level, in the studio's chain and in the pending
// submissions. Where the successor cannot sign, the level's other approvers go on; with none, it is refused.
type relief struct {
	leaver, successor team.User
	roster            team.Roster
}

func (r relief) apply(c *action.Call, done *HandedOver) error {
	err := team.EditChain(c, func(levels []team.Level) (err error) {
		done.ApprovalLevels, err = r.inChain(levels)
		return err
	})
	if err != nil {
		return err
	}
	ids, err := c.DB.ProjectsInApproval(c)
	if err != nil {
		return err
	}
	for _, id := range ids {
		p, err := byID(c, id)
		if err != nil {
			return err
		}
		changed, err := r.inSubmission(c, p)
		if err != nil {
			return err
		}
		if changed {
			done.Approvals = append(done.Approvals, p.Code())
		}
	}
	return nil
}

func (r relief) names(level team.Level) bool { return slices.Contains(level.Approvers, r.leaver.ID) }

// staying returns the approvers who will still be there.
func (r relief) staying() []int64 {
	return where(r.roster.With(action.Approver), func(id int64) bool { return id != idIn(r.leaver.ID) })
}

func (r relief) refusal(level string) error {
	return action.Refused("%s要由 %s 签，%s 接不了：接手的要是审批人，不是提交人，也不能一人签两级。请另选一位接手审批的人。",
		level, r.leaver.Name, r.successor.Name).In("approver")
}

// inChain changes the levels in place, and returns the names of those that changed hands.
func (r relief) inChain(levels []team.Level) (changed []string, err error) {
	b := ballot{chain: chain{Levels: levels}, approvers: r.staying()}
	named := where(b.Levels, r.names)
	for i, level := range b.Levels {
		if r.names(level) && slices.Contains(b.approvers, idIn(r.successor.ID)) {
			b.Levels[i] = level.Replacing(idIn(r.leaver.ID), idIn(r.successor.ID))
			changed = append(changed, level.Name)
		}
	}
	if len(named) > 0 && b.unstaffed(0, 0) >= 0 {
		return nil, r.refusal("审批链的「" + named[0].Name + "」")
	}
	return changed, nil
}

// inSubmission reports whether the successor has gained a place in the project's pending submission.
func (r relief) inSubmission(c *action.Call, p *project) (changed bool, err error) {
	pending, b := p.pendingBallot()
	if pending.ID == 0 { // It was decided while this call waited for its lock.
		return false, nil
	}
	b.approvers = r.staying()
	successor := idIn(r.successor.ID)
	canSign := slices.Contains(b.approvers, successor) && b.eligible(successor)
	named := where(b.Levels[b.current():], r.names)
	if len(named) == 0 && !r.leaver.Actor().Has(action.Approver) {
		return false, nil
	}
	for i := b.current(); canSign && i < len(b.Levels); i++ {
		if !r.names(b.Levels[i]) {
			continue
		}
		h := handOff{
			Level: i, By: c.Actor.Name, From: idIn(r.leaver.ID), To: successor, Reason: "接手 " + r.leaver.Name + " 的工作", At: c.Now,
		}
		b.handOffs = append(b.handOffs, h)
		b.Levels[i] = h.applyTo(b.Levels[i])
		summary := "把「" + b.Levels[i].Name + "」从 " + r.leaver.Name + " 转交给了 " + r.successor.Name
		c.RecordEvent(action.Event{Subject: p.Code(), Topic: topicApproval, Summary: summary})
		changed = true
	}
	if len(named) > 0 && b.unstaffed(b.current(), 0) >= 0 {
		return false, r.refusal(p.Label() + " 的「" + named[0].Name + "」")
	}
	// A level that names nobody needs no change, but an approver who came after the submission was never let in.
	if err := p.admitApprovers(c, b); err != nil || !changed {
		return false, err
	}
	if err := c.DB.SetHandOvers(c, pending.ID, encode(b.handOffs)); err != nil {
		return false, err
	}
	if !slices.Contains(b.waitingFor(), successor) {
		return true, nil
	}
	return true, p.approvalCall(b).Tell(c, successor)
}

// inWords continues the sentence that says what a hand-over does.
func (r relief) inWords(done HandedOver) string {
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

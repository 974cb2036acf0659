package product

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// chain is the approval rules as they stood at a submission.
type chain struct {
	Levels    []team.Level `json:"levels"`
	AllowSelf bool         `json:"allow_self"`
	AllowSkip bool         `json:"allow_skip"`
}

// ballot works out who may sign which level. Levels count from 0 here, and from 1 when stored.
type ballot struct {
	chain

	submitter int64
	approvers []int64
	signed    []db.ApprovalDecision
	handOffs  []handOff
}

func newBallot(approval db.Approval, roster team.Roster, decisions []db.ApprovalDecision) ballot {
	b := ballot{
		chain: decode[chain](approval.Chain), submitter: approval.SubmittedBy, approvers: roster.With(action.Approver),
		signed:   where(decisions, func(d db.ApprovalDecision) bool { return d.ApprovalID == approval.ID }),
		handOffs: decode[[]handOff](approval.HandOvers),
	}
	for _, h := range b.handOffs {
		b.Levels[h.Level] = h.applyTo(b.Levels[h.Level])
	}
	return b
}

// current is the level whose turn it is.
func (b ballot) current() int {
	if len(b.signed) == 0 {
		return 0
	}
	return int(b.signed[len(b.signed)-1].Level)
}

func (b ballot) hasSigned(userID int64) bool {
	return slices.ContainsFunc(b.signed, func(d db.ApprovalDecision) bool { return d.UserID == userID })
}

// eligible reports whether an approver could sign any level at all.
func (b ballot) eligible(userID int64) bool {
	return (b.AllowSelf || userID != b.submitter) && !b.hasSigned(userID)
}

// candidates returns who could sign a level.
func (b ballot) candidates(level int) []int64 {
	named := b.Levels[level].Approvers
	return where(b.approvers, func(id int64) bool {
		return (len(named) == 0 || slices.Contains(named, action.KindUser.Code(id))) && b.eligible(id)
	})
}

// waitingFor returns who can approve the current level and still leave someone for each later one.
func (b ballot) waitingFor() []int64 {
	level := b.current()
	return where(b.candidates(level), func(id int64) bool { return b.unstaffed(level+1, id) < 0 })
}

// unstaffed returns a level, from the given one on, that would be left with nobody to sign it if one person
// signs one level and the busy one signs none; or -1. It is a bipartite matching, by augmenting paths.
func (b ballot) unstaffed(from int, busy int64) int {
	levelOf := map[int64]int{}
	var staff func(level int, tried map[int64]bool) bool
	staff = func(level int, tried map[int64]bool) bool {
		for _, id := range b.candidates(level) {
			if tried[id] {
				continue
			}
			tried[id] = true
			if other, taken := levelOf[id]; !taken || staff(other, tried) {
				levelOf[id] = level
				return true
			}
		}
		return false
	}
	for level := from; level < len(b.Levels); level++ {
		if !staff(level, map[int64]bool{busy: true}) {
			return level
		}
	}
	return -1
}

// checkStaffed refuses a submission that nobody could approve, and names the setting that would help.
func (b ballot) checkStaffed() error {
	level := b.unstaffed(0, 0)
	if level < 0 {
		return nil
	}
	return action.Refused("「%s」没有人可以审批：一人只能签一级，默认也不能审批自己提交的申请。请管理员给另一位同事加上审批人角色，"+
		"调整审批链，或在设置里允许自己审批。", b.Levels[level].Name).
		Hinting("See the settings approval_levels and allow_self_approval.")
}

// levelFor returns the level that a user would sign. To approve, they must leave someone for each later level.
func (b ballot) levelFor(userID int64, approving bool) (int, error) {
	switch {
	case userID == b.submitter && !b.AllowSelf:
		return 0, action.Forbidden("不能审批自己提交的申请，请等其他审批人处理。管理员可以在设置里允许自己审批，对之后的申请生效。").
			Hinting("See the setting allow_self_approval.")
	case b.hasSigned(userID):
		return 0, action.Forbidden("你已经签过这份申请了，一人只能签一级。请等下一级审批人处理。")
	}
	refusal := action.Forbidden("现在轮到「%s」审批，你不在这一级。请等轮到你；越级需要管理员在设置里允许。", b.Levels[b.current()].Name).
		Hinting("See the setting allow_skip_level.")
	for level := b.current(); level < len(b.Levels) && (b.AllowSkip || level == b.current()); level++ {
		if !slices.Contains(b.candidates(level), userID) {
			continue
		}
		later := b.unstaffed(level+1, userID)
		if !approving || later < 0 {
			return level, nil
		}
		refusal = action.Refused("你签了这一级，「%s」就没有人可以签了。请让其他审批人先签，或请负责人撤回后重新提交。", b.Levels[later].Name)
	}
	return 0, refusal
}

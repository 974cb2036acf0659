package state

import (
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// Rules is the approval rules as they stood at a submission.
type Rules struct {
	Levels    []team.Level `json:"levels"`
	AllowSelf bool         `json:"allow_self"`
	AllowSkip bool         `json:"allow_skip"`
}

// Ballot works out who may sign which level. Levels count from 0 here, and from 1 when stored.
type Ballot struct {
	Rules

	Submitter int64
	Approvers []int64
	Signed    []db.ApprovalDecision
	HandOffs  []HandOff
}

// NewBallot returns the state of a submission's signing.
func NewBallot(approval db.Approval, roster team.Roster, decisions []db.ApprovalDecision) Ballot {
	b := Ballot{
		Rules: Decode[Rules](approval.Chain), Submitter: approval.SubmittedBy, Approvers: roster.With(action.Approver),
		Signed:   seq.Where(decisions, func(d db.ApprovalDecision) bool { return d.ApprovalID == approval.ID }),
		HandOffs: Decode[[]HandOff](approval.HandOvers),
	}
	for _, h := range b.HandOffs {
		b.Levels[h.Level] = h.ApplyTo(b.Levels[h.Level])
	}
	return b
}

// OpenBallot returns the ballot that a request by the actor would get, and refuses one that nobody could sign.
func (p *Project) OpenBallot(c *action.Call, settings team.Settings, levels ...team.Level) (Ballot, error) {
	b := Ballot{
		Rules:     Rules{Levels: levels, AllowSelf: settings.AllowSelfApproval, AllowSkip: settings.AllowSkipLevel},
		Submitter: c.Actor.UserID, Approvers: p.Roster.With(action.Approver),
	}
	return b, b.checkStaffed()
}

// Current is the level whose turn it is.
func (b Ballot) Current() int {
	if len(b.Signed) == 0 {
		return 0
	}
	return int(b.Signed[len(b.Signed)-1].Level)
}

func (b Ballot) hasSigned(userID int64) bool {
	return slices.ContainsFunc(b.Signed, func(d db.ApprovalDecision) bool { return d.UserID == userID })
}

// Eligible reports whether an approver could sign any level at all.
func (b Ballot) Eligible(userID int64) bool {
	return (b.AllowSelf || userID != b.Submitter) && !b.hasSigned(userID)
}

// Candidates returns who could sign a level.
func (b Ballot) Candidates(level int) []int64 {
	named := b.Levels[level].Approvers
	return seq.Where(b.Approvers, func(id int64) bool {
		return (len(named) == 0 || slices.Contains(named, action.KindUser.Code(id))) && b.Eligible(id)
	})
}

// WaitingFor returns who can approve the current level and still leave someone for each later one.
func (b Ballot) WaitingFor() []int64 {
	level := b.Current()
	return seq.Where(b.Candidates(level), func(id int64) bool { return b.Unstaffed(level+1, id) < 0 })
}

// Unstaffed returns a level, from the given one on, that would be left with nobody to sign it if one person
// signs one level and the busy one signs none; or -1. It is a bipartite matching, by augmenting paths.
func (b Ballot) Unstaffed(from int, busy int64) int {
	levelOf := map[int64]int{}
	var staff func(level int, tried map[int64]bool) bool
	staff = func(level int, tried map[int64]bool) bool {
		for _, id := range b.Candidates(level) {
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

// checkStaffed names the setting that would help.
func (b Ballot) checkStaffed() error {
	level := b.Unstaffed(0, 0)
	if level < 0 {
		return nil
	}
	return action.Refused("「%s」没有人可以审批：一人只能签一级，默认也不能审批自己提交的申请。请管理员给另一位同事加上审批人角色，"+
		"调整审批链，或在设置里允许自己审批。", b.Levels[level].Name).
		Hinting("See the settings approval_levels and allow_self_approval.")
}

// LevelFor returns the level that a user would sign. To approve, they must leave someone for each later level.
func (b Ballot) LevelFor(userID int64, approving bool) (int, error) {
	switch {
	case userID == b.Submitter && !b.AllowSelf:
		return 0, action.Forbidden("不能审批自己提交的申请，请等其他审批人处理。管理员可以在设置里允许自己审批，对之后的申请生效。").
			Hinting("See the setting allow_self_approval.")
	case b.hasSigned(userID):
		return 0, action.Forbidden("你已经签过这份申请了，一人只能签一级。请等下一级审批人处理。")
	case len(b.Levels) == 1 && !slices.Contains(b.Candidates(0), userID):
		return 0, action.Forbidden("你不是「%s」的审批人。请等他们处理，或请他们转交给你。", b.Levels[0].Name)
	}
	refusal := action.Forbidden("现在轮到「%s」审批，你不在这一级。请等轮到你；越级需要管理员在设置里允许。", b.Levels[b.Current()].Name).
		Hinting("See the setting allow_skip_level.")
	for level := b.Current(); level < len(b.Levels) && (b.AllowSkip || level == b.Current()); level++ {
		if !slices.Contains(b.Candidates(level), userID) {
			continue
		}
		later := b.Unstaffed(level+1, userID)
		if !approving || later < 0 {
			return level, nil
		}
		refusal = action.Refused("你签了这一级，「%s」就没有人可以签了。请让其他审批人先签，或请负责人撤回后重新提交。", b.Levels[later].Name)
	}
	return 0, refusal
}

// HandOff is the passing of one level of a submission to another approver, as it is stored.
type HandOff struct {
	Level int    `json:"level"`
	By    string `json:"by"`
	// From is set when only that person's place is passed on. Otherwise the whole level is.
	From   int64     `json:"from,omitempty"`
	To     int64     `json:"to"`
	Reason string    `json:"reason"`
	At     time.Time `json:"at"`
}

// ApplyTo returns the level as the hand-off leaves it.
func (h HandOff) ApplyTo(level team.Level) team.Level {
	if h.From != 0 {
		return level.Replacing(h.From, h.To)
	}
	level.Approvers = []string{action.KindUser.Code(h.To)}
	return level
}

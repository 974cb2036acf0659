package product

import (
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// handOff is the passing of one level of a submission to another approver, as it is stored.
type handOff struct {
	Level int    `json:"level"`
	By    string `json:"by"`
	// From is set when only that person's place is passed on. Otherwise the whole level is.
	From   int64     `json:"from,omitempty"`
	To     int64     `json:"to"`
	Reason string    `json:"reason"`
	At     time.Time `json:"at"`
}

// applyTo returns the level as the hand-off leaves it.
func (h handOff) applyTo(level team.Level) team.Level {
	if h.From != 0 {
		return level.Replacing(h.From, h.To)
	}
	level.Approvers = []string{action.KindUser.Code(h.To)}
	return level
}

// HandOverApprovalInput names who shall sign in the caller's place.
type HandOverApprovalInput struct {
	Input

	To     string `json:"to" label:"接手的审批人" jsonschema:"Another approver, by name or code."`
	Reason string `json:"reason,omitempty" label:"原因" max:"2000" jsonschema:"Why. Everyone on the project sees it."`
}

// HandOverApproval gives the current level to one other approver. An admin, who sets the chain, may do it for someone who is away.
var HandOverApproval = action.DefineOn(action.Spec{
	Name: "hand_over_approval", Title: "转交审批", Who: action.Only(action.Approver, action.Admin), Irreversible: true,
	Description: "Give the current approval level to another approver. For those whose turn it is, and for admins.",
}, find, handOverApproval)

func handOverApproval(c *action.Call, p *project, in HandOverApprovalInput) (Project, error) {
	if err := c.Fresh(topicApproval); err != nil {
		return Project{}, err
	}
	pending, b := p.pendingBallot()
	level := b.Levels[b.current()].Name
	if !b.mayHandOver(c.Actor) {
		return Project{}, action.Forbidden("现在轮到「%s」审批，只有这一级的审批人和管理员可以转交。", level)
	}
	to, err := p.roster.FindActive("to", in.To)
	if err != nil {
		return Project{}, err
	}
	if !slices.Contains(b.standIns(c.Actor), idIn(to.ID)) {
		return Project{}, action.Refused("不能转交给 %s。接手的要是另一位审批人：不是提交人，没有签过这份申请，后面的级别也不缺这个人。", to.Name).In("to")
	}
	b.handOffs = append(b.handOffs, handOff{Level: b.current(), By: c.Actor.Name, To: idIn(to.ID), Reason: in.Reason, At: c.Now})
	if err := c.DB.SetHandOvers(c, pending.ID, encode(b.handOffs)); err != nil {
		return Project{}, err
	}
	if err := c.DB.AddMember(c, p.ID, idIn(to.ID), true); err != nil {
		return Project{}, err
	}
	c.Record(topicApproval, "把「%s」转交给了 %s%s", level, to.Name, because(in.Reason))
	news := p.news(notice.ApprovalWaiting, link.ApprovalReview, "%s 把「%s」转交给你审批%s", c.Actor.Name, level, because(in.Reason))
	if err := news.Tell(c, idIn(to.ID)); err != nil {
		return Project{}, err
	}
	return p.head(c)
}

func (b ballot) mayHandOver(actor action.Actor) bool {
	return actor.Has(action.Admin) || slices.Contains(b.candidates(b.current()), actor.UserID)
}

// standIns returns to whom the actor could give the current level. Nobody gives it to themselves.
func (b ballot) standIns(actor action.Actor) []int64 {
	if !b.mayHandOver(actor) {
		return nil
	}
	return where(b.approvers, func(id int64) bool {
		return id != actor.UserID && b.eligible(id) && b.unstaffed(b.current()+1, id) < 0
	})
}

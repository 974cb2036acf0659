package approval

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// HandOverInput names who shall sign in the caller's place.
type HandOverInput struct {
	product.Input

	To     string `json:"to" label:"接手的审批人" jsonschema:"Another approver, by name or code."`
	Reason string `json:"reason,omitempty" label:"原因" max:"2000" jsonschema:"Why. Everyone on the project sees it."`
}

// HandOver gives the current level to one other approver. An admin, who sets the chain, may do it for someone who is away.
var HandOver = action.DefineOn(action.Spec{
	Name: flow.HandOverApproval, Title: "转交审批", Who: action.Only(action.Approver, action.Admin), Irreversible: true,
	Description: "Give the current approval level to another approver. For those whose turn it is, and for admins.",
}, state.Find, handOver)

func handOver(c *action.Call, p *state.Project, in HandOverInput) (product.Project, error) {
	if err := c.Fresh(state.TopicApproval); err != nil {
		return product.Project{}, err
	}
	pending, b := p.PendingBallot()
	level := b.Levels[b.Current()].Name
	if !mayHandOver(b, c.Actor) {
		return product.Project{}, action.Forbidden("现在轮到「%s」审批，只有这一级的审批人和管理员可以转交。", level)
	}
	to, err := p.Roster.FindActive("to", in.To)
	if err != nil {
		return product.Project{}, err
	}
	if !slices.Contains(standIns(b, c.Actor), state.IDIn(to.ID)) {
		return product.Project{}, action.Refused("不能转交给 %s。接手的要是另一位审批人：不是提交人，没有签过这份申请，后面的级别也不缺这个人。", to.Name).In("to")
	}
	b.HandOffs = append(b.HandOffs, state.HandOff{
		Level: b.Current(), By: c.Actor.Name, To: state.IDIn(to.ID), Reason: in.Reason, At: c.Now,
	})
	if err := c.DB.SetHandOvers(c, pending.ID, state.Encode(b.HandOffs)); err != nil {
		return product.Project{}, err
	}
	if err := c.DB.AddMember(c, p.ID, state.IDIn(to.ID), true); err != nil {
		return product.Project{}, err
	}
	c.Record(state.TopicApproval, "把「%s」转交给了 %s%s", level, to.Name, state.Because(in.Reason))
	news := p.News(notice.ApprovalWaiting, link.ApprovalReview, "%s 把「%s」转交给你审批%s",
		c.Actor.Name, level, state.Because(in.Reason))
	if err := news.Tell(c, state.IDIn(to.ID)); err != nil {
		return product.Project{}, err
	}
	return p.Head(c), nil
}

func mayHandOver(b state.Ballot, actor action.Actor) bool {
	return actor.Has(action.Admin) || slices.Contains(b.Candidates(b.Current()), actor.UserID)
}

// standIns returns to whom the actor could give the current level. Nobody gives it to themselves.
func standIns(b state.Ballot, actor action.Actor) []int64 {
	if !mayHandOver(b, actor) {
		return nil
	}
	return seq.Where(b.Approvers, func(id int64) bool {
		return id != actor.UserID && b.Eligible(id) && b.Unstaffed(b.Current()+1, id) < 0
	})
}

package state

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// mayHandOver lets an admin, who sets the chain, do it for someone who is away.
func (b Ballot) mayHandOver(actor action.Actor) bool {
	return actor.Has(action.Admin) || slices.Contains(b.Candidates(b.Current()), actor.UserID)
}

// StandIns returns to whom the actor could give the current level. Nobody gives it to themselves.
func (b Ballot) StandIns(actor action.Actor) []int64 {
	if !b.mayHandOver(actor) {
		return nil
	}
	return seq.Where(b.Approvers, func(id int64) bool {
		return id != actor.UserID && b.Eligible(id) && b.Unstaffed(b.Current()+1, id) < 0
	})
}

// Choices offers people by name.
func (p *Project) Choices(userIDs []int64) []action.Choice {
	return seq.Map(userIDs, func(id int64) action.Choice {
		return action.Choice{Value: action.KindUser.Code(id), Label: p.NameOf(id)}
	})
}

// HandOver gives a ballot's current level to one other approver, and calls them to the page.
// It returns the ballot's hand-offs, which the caller stores.
func (p *Project) HandOver(c *action.Call, b Ballot, in product.StandIn, topic action.Topic, page link.Page) (storage.JSON, error) {
	level := b.Levels[b.Current()].Name
	if !b.mayHandOver(c.Actor) {
		return "", action.Forbidden("现在轮到「%s」审批，只有这一级的审批人和管理员可以转交。", level)
	}
	to, err := p.Roster.FindActive("to", in.To)
	if err != nil {
		return "", err
	}
	standIn := IDIn(to.ID)
	if !slices.Contains(b.StandIns(c.Actor), standIn) {
		return "", action.Refused("不能转交给 %s。接手的要是另一位审批人：不是提交人，没有签过这份申请，后面的级别也不缺这个人。", to.Name).In("to")
	}
	if err := c.DB.AddMember(c, p.ID, standIn, true); err != nil {
		return "", err
	}
	b.HandOffs = append(b.HandOffs, HandOff{Level: b.Current(), By: c.Actor.Name, To: standIn, Reason: in.Reason, At: c.Now})
	c.Record(topic, "把「%s」转交给了 %s%s", level, to.Name, Because(in.Reason))
	news := p.News(notice.ApprovalWaiting, page, "%s 把「%s」转交给你审批%s", c.Actor.Name, level, Because(in.Reason))
	return Encode(b.HandOffs), news.Tell(c, standIn)
}

package signoff

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// WithdrawInput names a sign-off, and may say why it is taken back.
type WithdrawInput struct {
	product.SignOffInput

	Reason string `json:"reason,omitempty" label:"原因" max:"2000" jsonschema:"Why. Everyone on the project can read it."`
}

// Withdraw takes back a pending request or a waiver. What stood before it counts again.
var Withdraw = action.DefineOn(action.Spec{
	Name: flow.WithdrawSignOff, Title: "撤回签核", Who: state.Samplers, Irreversible: true,
	Description: "Take back a pending request for a sign-off, or its waiver.",
}, state.Find, withdraw)

func withdraw(c *action.Call, p *state.Project, in WithdrawInput) (product.SignOff, error) {
	topic := state.SignOffTopic(in.Kind)
	if err := c.Fresh(topic); err != nil {
		return product.SignOff{}, err
	}
	row := p.SignOff(in.Kind).Row
	what := in.Kind.Title()
	told := []int64{row.RequestedBy, p.OwnerID}
	switch status := product.ApprovalStatus(row.Status); {
	case status == product.Pending:
		told = append(told, state.SignOffBallot(row, p.Roster).WaitingFor()...)
	case status != product.Excused:
		return product.SignOff{}, action.Refused("%s 的%s没有待审批的申请，也没有免签，不用撤回。", p.Label(), what)
	case !p.OwnedBy(c.Actor):
		return product.SignOff{}, action.Forbidden("只有负责人和主管可以撤回免签，请找他们处理。")
	default:
		what += "的免签"
	}
	if err := c.DB.EndSignOff(c, row.ID, string(product.Withdrawn), in.Reason); err != nil {
		return product.SignOff{}, err
	}
	what += state.Because(in.Reason)
	c.Record(topic, "撤回了%s", what)
	if err := p.News(notice.ApprovalDecided, link.SignOffs, "%s 撤回了%s", c.Actor.Name, what).Tell(c, told...); err != nil {
		return product.SignOff{}, err
	}
	return result(c, p, row.ID)
}

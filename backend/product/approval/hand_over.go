package approval

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// HandOverInput names who shall sign in the caller's place.
type HandOverInput struct {
	product.Input
	product.StandIn
}

// HandOver gives the current level to one other approver.
var HandOver = action.DefineOn(action.Spec{
	Name: flow.HandOverApproval, Title: "转交审批", Who: action.Only(action.Approver, action.Admin), Irreversible: true,
	Description: "Give the current approval level to another approver. For those whose turn it is, and for admins.",
}, state.Find, handOver)

func handOver(c *action.Call, p *state.Project, in HandOverInput) (product.Project, error) {
	if err := c.Fresh(state.TopicApproval); err != nil {
		return product.Project{}, err
	}
	pending, b := p.PendingBallot()
	handOffs, err := p.HandOver(c, b, in.StandIn, state.TopicApproval, link.ApprovalReview)
	if err != nil {
		return product.Project{}, err
	}
	return p.Head(c), c.DB.SetHandOvers(c, pending.ID, handOffs)
}

package signoff

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// HandOverInput names who shall sign in the caller's place.
type HandOverInput struct {
	product.SignOffInput
	product.StandIn
}

// HandOver gives a pending sign-off to one other approver.
var HandOver = action.DefineOn(action.Spec{
	Name: flow.HandOverSignOff, Title: "转交签核", Who: action.Only(action.Approver, action.Admin), Irreversible: true,
	Description: "Give a pending sign-off to another approver. For those whose turn it is, and for admins.",
}, state.Find, handOver)

func handOver(c *action.Call, p *state.Project, in HandOverInput) (product.SignOff, error) {
	topic := state.SignOffTopic(in.Kind)
	if err := c.Fresh(topic); err != nil {
		return product.SignOff{}, err
	}
	asked, err := pending(p, in.Kind)
	if err != nil {
		return product.SignOff{}, err
	}
	handOffs, err := p.HandOver(c, state.SignOffBallot(asked, p.Roster), in.StandIn, topic, link.SignOffs)
	if err != nil {
		return product.SignOff{}, err
	}
	if err := c.DB.SetSignOffHandOvers(c, asked.ID, handOffs); err != nil {
		return product.SignOff{}, err
	}
	return result(c, p, asked.ID)
}

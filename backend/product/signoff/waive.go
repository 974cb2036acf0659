package signoff

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// WaiveInput says why a product can do without a sign-off.
type WaiveInput struct {
	product.SignOffInput

	Reason string `json:"reason" label:"免签的原因" max:"2000" jsonschema:"Why it is not needed. The final approver, and everyone on the project, reads it."`
}

// Waive lets a product go to final approval without a required sign-off. A waiver goes out of date as a signature does.
var Waive = action.DefineOn(action.Spec{
	Name: flow.WaiveSignOff, Title: "免签", Who: action.OwnerOr(), HighRisk: true,
	Description: "Go on without a required sign-off, with a reason that the final approver sees.",
}, state.Find, waive)

func waive(c *action.Call, p *state.Project, in WaiveInput) (product.SignOff, error) {
	if err := checkWaivable(p, p.SignOff(in.Kind)); err != nil {
		return product.SignOff{}, err
	}
	what := in.Kind.Title() + state.Because(in.Reason)
	if err := c.Confirm("免去%s。最终审批人会看到这个原因", what); err != nil {
		return product.SignOff{}, err
	}
	id, err := add(c, p, db.AddSignOffRequestParams{
		Kind: string(in.Kind), Status: string(product.Excused), Reason: in.Reason, Chain: state.Encode(state.Rules{}),
	}, nil)
	if err != nil {
		return product.SignOff{}, err
	}
	c.Record(state.SignOffTopic(in.Kind), "免去了%s", what)
	if err := p.News(notice.ApprovalDecided, link.SignOffs, "%s 免去了%s", c.Actor.Name, what).Tell(c, p.OwnerID); err != nil {
		return product.SignOff{}, err
	}
	return result(c, p, id)
}

func checkWaivable(p *state.Project, s state.SignOff) error {
	switch {
	case !s.Required:
		return action.Refused("%s 本来就不需要%s，不用免签。", p.Label(), s.Kind.Title())
	case s.Pending():
		return action.Refused("%s 的%s正在等审批。要免签，请先撤回申请。", p.Label(), s.Kind.Title())
	case s.Holds():
		return action.Refused("%s 的%s%s，不用再免签。", p.Label(), s.Kind.Title(), product.ApprovalStatus(s.Row.Status).Label())
	}
	_, err := p.NeedBrief()
	return err
}

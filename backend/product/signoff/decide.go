package signoff

import (
	"fmt"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// ApproveInput names the sign-off to give.
type ApproveInput struct {
	product.SignOffInput

	Comment string `json:"comment,omitempty" label:"审批意见" max:"2000" jsonschema:"For the owner, buyers, approvers and managers only."`
}

// Approve gives a sign-off.
var Approve = action.DefineOn(action.Spec{
	Name: flow.ApproveSignOff, Title: "签核通过", Who: action.Only(action.Approver), HighRisk: true, Irreversible: true,
	Description: "Give a pending sign-off. It holds until the model, or the brief in what it is about, changes.",
}, state.Find, func(c *action.Call, p *state.Project, in ApproveInput) (product.SignOff, error) {
	return decide(c, p, in.Kind, "通过", db.DecideSignOffParams{Status: string(product.Approved), Comment: in.Comment})
})

// RejectInput says why a sign-off is refused.
type RejectInput struct {
	ApproveInput

	Reason string `json:"reason" label:"原因" max:"2000" jsonschema:"What must change. Everyone on the project can read it."`
}

// Reject refuses a sign-off. The project stays where it is.
var Reject = action.DefineOn(action.Spec{
	Name: flow.RejectSignOff, Title: "打回签核", Who: action.Only(action.Approver), HighRisk: true, Irreversible: true,
	Description: "Refuse a pending sign-off, with a reason. It can be asked for again.",
}, state.Find, func(c *action.Call, p *state.Project, in RejectInput) (product.SignOff, error) {
	return decide(c, p, in.Kind, "打回", db.DecideSignOffParams{Status: string(product.Rejected), Reason: in.Reason, Comment: in.Comment})
})

func decide(c *action.Call, p *state.Project, kind route.SignOff, verdict string, row db.DecideSignOffParams) (product.SignOff, error) {
	asked, err := pending(p, kind)
	if err != nil {
		return product.SignOff{}, err
	}
	if _, err := state.SignOffBallot(asked, p.Roster).LevelFor(c.Actor.UserID, true); err != nil {
		return product.SignOff{}, err
	}
	what := kind.Title() + state.Because(row.Reason)
	question := fmt.Sprintf("%s %s 申请的%s", verdict, p.NameOf(asked.RequestedBy), what)
	if asked.Amount.Valid { // Only the approver reads the question. History, which all read, has no amount.
		question += "，金额 " + money.FromFen(asked.Amount).Label()
	}
	if err := c.Confirm("%s", question); err != nil {
		return product.SignOff{}, err
	}
	row.ID = asked.ID
	row.DecidedBy = storage.OptionalID(c.Actor.UserID)
	row.DecidedAt = c.Stamp()
	if err := c.DB.DecideSignOff(c, row); err != nil {
		return product.SignOff{}, err
	}
	c.Record(state.SignOffTopic(kind), "%s了%s", verdict, what)
	news := p.News(notice.ApprovalDecided, link.SignOffs, "%s %s了%s", c.Actor.Name, verdict, what)
	if err := news.Tell(c, asked.RequestedBy, p.OwnerID); err != nil {
		return product.SignOff{}, err
	}
	return result(c, p, asked.ID)
}

// pending returns the request of a kind that can still be signed, or says why there is none.
func pending(p *state.Project, kind route.SignOff) (db.SignOffRequest, error) {
	s := p.SignOff(kind)
	switch {
	case s.Pending():
		return s.Row, nil
	case s.Row.ID == 0:
		return s.Row, action.Refused("%s 没有待审批的%s，请先由负责人或采购申请。", p.Label(), kind.Title())
	case len(s.Changes) > 0:
		return s.Row, action.Refused("%s 的%s已过时（%s），请负责人或采购重新申请。", p.Label(), kind.Title(), strings.Join(s.Changes, "，"))
	}
	return s.Row, action.Refused("%s 的%s%s，不用再处理。", p.Label(), kind.Title(), product.ApprovalStatus(s.Row.Status).Label())
}

package payment

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// VoidInput names a payment, and may say what was wrong with it.
type VoidInput struct {
	Project string `json:"project,omitempty" label:"项目" jsonschema:"The project's code, such as P-12, or part of its title."`
	Payment string `json:"payment" label:"付款" jsonschema:"The payment's code, such as M-3."`
	Reason  string `json:"reason,omitempty" label:"原因" max:"200" jsonschema:"Why. Only those who see prices can read it."`
}

// Ref says which project is meant.
func (in VoidInput) Ref() product.Ref {
	return product.Ref{Project: in.Project, Kind: action.KindPayment, Part: in.Payment}
}

// Void takes a payment out of every total. Its record stays.
var Void = action.DefineOn(action.Spec{
	Name: flow.VoidPayment, Title: "作废付款", Who: state.Buyers, HighRisk: true, Irreversible: true,
	Description: "Void a payment that was recorded by mistake. A payment is never edited: void it and record another.",
}, state.Find, void)

func void(c *action.Call, p *state.Project, in VoidInput) (product.Payment, error) {
	id := state.IDIn(in.Payment)
	read := func() (product.Payment, error) {
		payments, err := paymentsOf(c, p)
		payment, _ := seq.Last(payments, func(m product.Payment) bool { return state.IDIn(m.ID) == id })
		return payment, err
	}
	payment, err := read()
	if err != nil {
		return payment, err
	}
	if payment.Voided() {
		return payment, action.Refused("%s 已经被 %s 作废了。确实付过的话，请重新记一笔。", payment.ID, payment.VoidedBy)
	}
	if err := c.Confirm("作废 %s 付给 %s 的 %s，之后不再计入支出", payment.Date, payment.Factory, payment.ID); err != nil {
		return payment, err
	}
	if err := c.DB.VoidPayment(c, db.VoidPaymentParams{
		ID: id, VoidedAt: c.Stamp(), VoidedBy: storage.OptionalID(c.Actor.UserID), VoidReason: in.Reason,
	}); err != nil {
		return payment, err
	}
	c.Record(action.Aside, "作废了给 %s 的付款 %s", payment.Factory, payment.ID)
	return read()
}

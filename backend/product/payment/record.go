package payment

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// RecordInput is money that has been paid.
type RecordInput struct {
	product.Input

	Factory string     `json:"factory" label:"收款方" max:"100" jsonschema:"The factory, or the freelancer, that was paid."`
	Amount  money.Yuan `json:"amount" label:"金额" jsonschema:"The amount in yuan, as a decimal string."`
	Purpose string     `json:"purpose,omitempty" label:"用途" max:"200" jsonschema:"What for, such as 打样费, 模具定金, 模具尾款, 大货款 or 建模费."`
	Date    string     `json:"date,omitempty" label:"付款日期" jsonschema:"The day it was paid, as YYYY-MM-DD. By default, today."`
	Assets  []string   `json:"assets,omitempty" label:"付款凭证" jsonschema:"Ids of the uploaded receipt."`
}

// Record notes a payment. Bills outlast the work, so a project takes one at any stage.
var Record = action.DefineOn(action.Spec{
	Name: flow.RecordPayment, Title: "记一笔付款", Who: state.Buyers, Creates: true,
	Description: "Record money that was paid for a project, at any stage. It moves no money.",
}, state.Find, record)

func record(c *action.Call, p *state.Project, in RecordInput) (product.Payment, error) {
	fen, err := in.Amount.Fen("amount")
	switch err := cmp.Or(err, product.TidyDate("date", &in.Date)); {
	case err != nil:
		return product.Payment{}, err
	case fen.Int64 == 0:
		return product.Payment{}, action.Invalid("金额要大于 0，请填实际付了多少。").In("amount")
	case in.Date > c.Today():
		return product.Payment{}, action.Invalid("%s 还没有到。请付了再记，或改成实际付款的日期。", in.Date).In("date")
	}
	factory, err := state.EnsureFactory(c, in.Factory)
	if err != nil {
		return product.Payment{}, err
	}
	id, err := c.DB.AddPayment(c, db.AddPaymentParams{
		ProjectID: p.ID, FactoryID: factory.ID, Amount: fen.Int64, Purpose: in.Purpose, PaidOn: cmp.Or(in.Date, c.Today()),
		RecordedBy: c.Actor.UserID, CreatedAt: c.Stamp(),
	})
	if err != nil {
		return product.Payment{}, err
	}
	if _, err := p.Place(asset.Payments.Of(id)).AttachCodes(c, in.Assets); err != nil {
		return product.Payment{}, err
	}
	payments, err := paymentsOf(c, p)
	if err != nil {
		return product.Payment{}, err
	}
	made := payments[len(payments)-1]
	c.Record(action.Aside, "记了一笔给 %s 的付款 %s", factory.Name, made.ID)
	if twin, found := seq.Last(payments, func(other product.Payment) bool { return repeats(made, other) }); found {
		c.Say("它和 %s 是同一天、同样的金额，记重了请作废一笔", twin.ID)
	}
	return made, c.Reverse(flow.VoidPayment, VoidInput{Project: p.Code(), Payment: made.ID})
}

func repeats(a, b product.Payment) bool {
	return a.ID != b.ID && !b.Voided() && a.Factory == b.Factory && a.Amount == b.Amount && a.Date == b.Date
}

func paymentsOf(c *action.Call, p *state.Project) ([]product.Payment, error) {
	v, err := p.View(c)
	if err != nil {
		return nil, err
	}
	return v.Payments()
}

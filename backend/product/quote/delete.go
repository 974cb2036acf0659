package quote

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// Delete withdraws a quote that the studio entered by mistake. The factory's quote before it counts again.
var Delete = action.DefineOn(action.Spec{
	Name: flow.DeleteQuote, Title: "删除报价", Who: state.Buyers, HighRisk: true, Irreversible: true,
	Description: "Withdraw a quote that the studio entered by mistake, unless it has been submitted for approval.",
}, state.Find, deleteQuote)

func deleteQuote(c *action.Call, p *state.Project, in product.DeleteQuoteInput) (product.Project, error) {
	row, err := quoteToDelete(c, p, in.Quote)
	if err != nil {
		return product.Project{}, err
	}
	answers, err := c.DB.FactoryAnswers(c, p.ID)
	if err != nil {
		return product.Project{}, err
	}
	code := action.KindQuote.Code(row.Quote.ID)
	answer, answered := seq.Last(answers, func(a db.FactoryAnswer) bool { return int64(a.QuoteID) == row.Quote.ID })
	if answered && answer.EnteredBy == 0 {
		return product.Project{}, action.Refused("%s 是工厂自己填的，不能删除。有错的话，请再记一份更正的报价。", code)
	}
	if err := c.Confirm("删除 %s 的报价 %s，之后不再参与比价", row.Factory, code); err != nil {
		return product.Project{}, err
	}
	if answered {
		if err := c.DB.DeleteFactoryAnswer(c, answer.ID, c.Stamp()); err != nil {
			return product.Project{}, err
		}
	}
	if err := c.DB.DeleteQuote(c, row.Quote.ID, c.Stamp()); err != nil {
		return product.Project{}, err
	}
	c.Record(action.Aside, "删除了 %s 的报价 %s", row.Factory, code)
	return p.Head(c), nil
}

func quoteToDelete(c *action.Call, p *state.Project, code string) (row db.QuotesRow, err error) {
	id, err := action.KindQuote.Parse(code)
	if err != nil {
		return row, err
	}
	rows, err := c.DB.Quotes(c, p.ID)
	if err != nil {
		return row, err
	}
	row, found := seq.Last(rows, func(q db.QuotesRow) bool { return q.Quote.ID == id })
	if !found {
		return row, action.NotFound("%s 里没有 %s，可能已经删除了。请核对编号。", p.Label(), action.KindQuote.Code(id)).In("quote")
	}
	// A later quote keeps what it does not mention of this one.
	submitted := slices.ContainsFunc(rows, func(q db.QuotesRow) bool {
		return q.Quote.ID >= id && q.Quote.FactoryID == row.Quote.FactoryID &&
			slices.ContainsFunc(p.Approvals, func(a db.Approval) bool { return int64(a.QuoteID) == q.Quote.ID })
	})
	if submitted {
		return row, action.Refused("%s 已经随审批提交过，不能删除。有错的话，请再记一份更正的报价。", action.KindQuote.Code(id))
	}
	return row, nil
}

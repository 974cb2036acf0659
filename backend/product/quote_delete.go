package product

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// DeleteQuoteInput names a quote.
type DeleteQuoteInput struct {
	Input

	Quote string `json:"quote" label:"报价" jsonschema:"The quote's code, such as Q-3."`
}

// DeleteQuote withdraws a quote that the studio entered by mistake. The factory's quote before it counts again.
var DeleteQuote = action.DefineOn(action.Spec{
	Name: "delete_quote", Title: "删除报价", Who: buyers, HighRisk: true, Irreversible: true,
	Description: "Withdraw a quote that the studio entered by mistake, unless it has been submitted for approval.",
}, find, deleteQuote)

func deleteQuote(c *action.Call, p *project, in DeleteQuoteInput) (Project, error) {
	row, err := p.quoteToDelete(c, in.Quote)
	if err != nil {
		return Project{}, err
	}
	answers, err := c.DB.FactoryAnswers(c, p.ID)
	if err != nil {
		return Project{}, err
	}
	code := action.KindQuote.Code(row.Quote.ID)
	answer, answered := last(answers, func(a db.FactoryAnswer) bool { return int64(a.QuoteID) == row.Quote.ID })
	if answered && answer.EnteredBy == 0 {
		return Project{}, action.Refused("%s 是工厂自己填的，不能删除。有错的话，请再记一份更正的报价。", code)
	}
	if err := c.Confirm("删除 %s 的报价 %s，之后不再参与比价", row.Factory, code); err != nil {
		return Project{}, err
	}
	if answered {
		if err := c.DB.DeleteFactoryAnswer(c, answer.ID, c.Stamp()); err != nil {
			return Project{}, err
		}
	}
	if err := c.DB.DeleteQuote(c, row.Quote.ID, c.Stamp()); err != nil {
		return Project{}, err
	}
	c.Record(action.Aside, "删除了 %s 的报价 %s", row.Factory, code)
	return p.head(c)
}

func (p *project) quoteToDelete(c *action.Call, code string) (row db.QuotesRow, err error) {
	id, err := action.KindQuote.Parse(code)
	if err != nil {
		return row, err
	}
	rows, err := c.DB.Quotes(c, p.ID)
	if err != nil {
		return row, err
	}
	row, found := last(rows, func(q db.QuotesRow) bool { return q.Quote.ID == id })
	if !found {
		return row, action.NotFound("%s 里没有 %s，可能已经删除了。请核对编号。", p.Label(), action.KindQuote.Code(id)).In("quote")
	}
	// A later quote keeps what it does not mention of this one.
	submitted := slices.ContainsFunc(rows, func(q db.QuotesRow) bool {
		return q.Quote.ID >= id && q.Quote.FactoryID == row.Quote.FactoryID &&
			slices.ContainsFunc(p.approvals, func(a db.Approval) bool { return int64(a.QuoteID) == q.Quote.ID })
	})
	if submitted {
		return row, action.Refused("%s 已经随审批提交过，不能删除。有错的话，请再记一份更正的报价。", action.KindQuote.Code(id))
	}
	return row, nil
}

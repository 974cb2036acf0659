package quote

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// Record adds a quote beside the earlier ones.
var Record = action.DefineOn(action.Spec{
	Name: flow.RecordQuote, Title: "记录报价", Who: state.Buyers, Creates: true,
	Description: "Record a factory's quote for the current brief. What is left out stays as in its last quote.",
}, state.Find, func(c *action.Call, p *state.Project, in product.QuoteInput) (product.Quote, error) {
	if err := p.AddQuote(c, in); err != nil {
		return product.Quote{}, err
	}
	v, err := p.View(c)
	if err != nil {
		return product.Quote{}, err
	}
	quotes, err := v.Quotes()
	if err != nil {
		return product.Quote{}, err
	}
	return quotes[len(quotes)-1], nil
})

package product

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/money"
)

// Prices are the sums that a quote names.
type Prices struct {
	SampleFee money.Yuan `json:"sample_fee,omitempty" label:"打样费" jsonschema:"The sample fee in yuan, as a decimal string."`
	MouldFee  money.Yuan `json:"mould_fee,omitempty" label:"模具费" jsonschema:"The mould fee in yuan, as a decimal string."`
	UnitPrice money.Yuan `json:"unit_price,omitempty" label:"单价" jsonschema:"The price of one piece in yuan, as a decimal string of up to four places."`
}

// Lines lists every field in order, the empty ones too.
func (p Prices) Lines() []Line { return LinesOf(p) }

// Labels is [Prices.Lines] with each sum written as people read it.
func (p Prices) Labels() []Line {
	lines := p.Lines()
	for i := range lines {
		lines[i].Value = money.Yuan(lines[i].Value).Label()
	}
	return lines
}

// QuoteTerms is the rest of what a quote says.
type QuoteTerms struct {
	MinimumOrder string `json:"minimum_order,omitempty" label:"起订量" jsonschema:"The smallest order, such as 3000 件 or 500 套."`
	PriceTiers   string `json:"price_tiers,omitempty" label:"阶梯价" jsonschema:"Unit prices by quantity, such as 3000 件 12.5；5000 件 11.8."`
	FeeRefund    string `json:"fee_refund,omitempty" label:"打样费退还" jsonschema:"Whether an order refunds the sample fee."`
	Moulds       string `json:"moulds,omitempty" label:"模具数量与归属" jsonschema:"How many moulds, and who owns them."`
	Includes     string `json:"includes,omitempty" label:"包含项" jsonschema:"Whether packaging, testing, freight and tax are in."`
	LeadTimes    string `json:"lead_times,omitempty" label:"工期" jsonschema:"Days to a sample and to mass production."`
	Payment      string `json:"payment,omitempty" label:"付款方式" jsonschema:"The payment terms."`
	ValidUntil   string `json:"valid_until,omitempty" label:"有效期至" jsonschema:"The last day that it holds, as YYYY-MM-DD."`
}

// Lines lists every field in order, the empty ones too.
func (t QuoteTerms) Lines() []Line { return LinesOf(t) }

// Quote is a factory's offer for one version of the brief. It never changes: a correction is a new quote,
// which keeps all that it does not mention of the one before.
type Quote struct {
	Prices
	QuoteTerms

	ID           string        `json:"id"`
	Factory      string        `json:"factory"`
	BriefVersion int           `json:"brief_version"`
	Files        []asset.Asset `json:"files"`
	CreatedAt    time.Time     `json:"created_at"`
	// ByFactory marks a quote that the factory entered itself. The studio entered the others (代录).
	ByFactory bool `json:"by_factory,omitempty"`
	// Repriced marks a unit price that was changed after the price tiers were given, and so overrules them.
	Repriced bool `json:"repriced,omitempty"`
}

// QuoteInput is a factory's offer, as the studio enters it.
type QuoteInput struct {
	Input
	Prices
	QuoteTerms

	Factory string   `json:"factory" label:"工厂" max:"100" jsonschema:"The factory's name."`
	Assets  []string `json:"assets,omitempty" label:"报价单" jsonschema:"Ids of the uploaded original."`
	Clear   []string `json:"clear,omitempty" label:"要清空的项" jsonschema:"What no longer holds of the earlier quote, such as mould_fee or assets."`
}

// DeleteQuoteInput names a quote.
type DeleteQuoteInput struct {
	Input

	Quote string `json:"quote" label:"报价" jsonschema:"The quote's code, such as Q-3."`
}

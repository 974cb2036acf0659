package product

import (
	"cmp"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/money"
)

// Prices are the sums that a quote names.
type Prices struct {
	SampleFee money.Yuan `json:"sample_fee,omitempty" label:"打样费" jsonschema:"The sample fee in yuan, as a decimal string."`
	MouldFee  money.Yuan `json:"mould_fee,omitempty" label:"模具费" jsonschema:"The mould fee in yuan, as a decimal string."`
	UnitPrice money.Yuan `json:"unit_price,omitempty" label:"单价" jsonschema:"The unit price in yuan, as a decimal string."`
}

// Lines lists every field in order, the empty ones too.
func (p Prices) Lines() []Line { return lines(p) }

// QuoteTerms is the rest of what a quote says.
type QuoteTerms struct {
	MinimumOrder string `json:"minimum_order,omitempty" label:"起订量" jsonschema:"The smallest order."`
	PriceTiers   string `json:"price_tiers,omitempty" label:"阶梯价" jsonschema:"Unit prices by quantity."`
	FeeRefund    string `json:"fee_refund,omitempty" label:"打样费退还" jsonschema:"Whether an order refunds the sample fee."`
	Moulds       string `json:"moulds,omitempty" label:"模具数量与归属" jsonschema:"How many moulds, and who owns them."`
	Includes     string `json:"includes,omitempty" label:"包含项" jsonschema:"Whether packaging, testing, freight and tax are in."`
	LeadTimes    string `json:"lead_times,omitempty" label:"工期" jsonschema:"Days to a sample and to mass production."`
	Payment      string `json:"payment,omitempty" label:"付款方式" jsonschema:"The payment terms."`
	ValidUntil   string `json:"valid_until,omitempty" label:"有效期至" jsonschema:"The last day that it holds, as YYYY-MM-DD."`
}

// Lines lists every field in order, the empty ones too.
func (t QuoteTerms) Lines() []Line { return lines(t) }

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
}

// quotes is how the studio reads quotes. It returns none to those who may not see prices.
func (v view) quotes() ([]Quote, error) {
	if !v.c.Actor.SeesPrices() {
		return nil, nil
	}
	rows, err := v.quoteRows(v.c)
	if len(rows) == 0 || err != nil {
		return []Quote{}, err
	}
	answers, err := v.c.DB.FactoryAnswers(v.c, v.ID)
	return v.amendedQuotes(rows, answers), err
}

// amendedQuotes returns each row laid over the same factory's row before it. A row stores only what was said,
// so a factory that is given its own rows learns nothing that the studio entered.
func (v view) amendedQuotes(rows []db.QuotesRow, answers []db.FactoryAnswer) []Quote {
	latest := map[int64]Quote{}
	return each(rows, func(row db.QuotesRow) Quote {
		q := row.Quote
		before := latest[q.FactoryID]
		cleared := decode[[]string](q.Cleared)
		prices := Prices{
			SampleFee: money.FromFen(q.SampleFee), MouldFee: money.FromFen(q.MouldFee), UnitPrice: money.FromFen(q.UnitPrice),
		}
		quote := Quote{
			Prices:     decode[Prices](encode(before.Prices), blanks(cleared), encode(prices)),
			QuoteTerms: decode[QuoteTerms](encode(before.QuoteTerms), blanks(cleared), q.Terms),
			ID:         action.KindQuote.Code(q.ID), Factory: row.Factory, BriefVersion: int(v.briefRow(q.BriefID).Version),
			Files: v.files(asset.Quotes.Of(q.ID)), CreatedAt: v.c.Local(q.CreatedAt),
			ByFactory: slices.ContainsFunc(answers, func(a db.FactoryAnswer) bool {
				return int64(a.QuoteID) == q.ID && a.EnteredBy == 0
			}),
		}
		if len(quote.Files) == 0 && !slices.Contains(cleared, "assets") {
			quote.Files = append(quote.Files, before.Files...)
		}
		// A sample fee does not say that the other prices hold for a newer brief.
		if q.SampleFee.Valid && !q.UnitPrice.Valid && !q.MouldFee.Valid && cmp.Or(quote.UnitPrice, quote.MouldFee) != "" {
			quote.BriefVersion = before.BriefVersion
		}
		latest[q.FactoryID] = quote
		return quote
	})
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

// RecordQuote adds a quote beside the earlier ones.
var RecordQuote = action.DefineOn(action.Spec{
	Name: "record_quote", Title: "记录报价", Who: buyers, Creates: true,
	Description: "Record a factory's quote for the current brief. What is left out stays as in its last quote.",
}, find, func(c *action.Call, p *project, in QuoteInput) (Quote, error) {
	if err := p.addQuote(c, in); err != nil {
		return Quote{}, err
	}
	v, err := p.view(c)
	if err != nil {
		return Quote{}, err
	}
	quotes, err := v.quotes()
	if err != nil {
		return Quote{}, err
	}
	return quotes[len(quotes)-1], nil
})

func (p *project) addQuote(c *action.Call, in QuoteInput) error {
	brief, err := p.needBrief()
	if err != nil {
		return err
	}
	factory, err := ensureFactory(c, in.Factory)
	if err != nil {
		return err
	}
	c.Record(action.Aside, "记录了 %s 的报价", factory.Name)
	_, err = p.storeQuote(c, brief, factory, in)
	return err
}

func (p *project) storeQuote(c *action.Call, brief db.Brief, factory db.Factory, in QuoteInput) (id int64, err error) {
	clearable := slices.Concat(in.Prices.Lines(), in.QuoteTerms.Lines(), []Line{{Name: "assets"}})
	if err := cmp.Or(checkClear(in.Clear, clearable), p.checkQuoteSaysSomething(c, brief, factory, in)); err != nil {
		return 0, err
	}
	sampleFee, sampleErr := in.SampleFee.Fen("sample_fee")
	mouldFee, mouldErr := in.MouldFee.Fen("mould_fee")
	unitPrice, unitErr := in.UnitPrice.Fen("unit_price")
	if err := cmp.Or(sampleErr, mouldErr, unitErr, tidyDate("valid_until", &in.ValidUntil)); err != nil {
		return 0, err
	}
	id, err = c.DB.AddQuote(c, db.AddQuoteParams{
		ProjectID: p.ID, FactoryID: factory.ID, BriefID: brief.ID, SampleFee: sampleFee, MouldFee: mouldFee, UnitPrice: unitPrice,
		Terms: encode(in.QuoteTerms), Cleared: encode(in.Clear), CreatedAt: c.Stamp(),
	})
	if err != nil {
		return 0, err
	}
	if _, err := p.place(asset.Quotes.Of(id)).AttachCodes(c, in.Assets); err != nil || c.Actor.Has(action.Guest) {
		return id, err
	}
	return id, c.Reverse("delete_quote", DeleteQuoteInput{Input: p.input(), Quote: action.KindQuote.Code(id)})
}

// checkQuoteSaysSomething wants a price in a factory's first quote. A later one may change any one thing,
// or only say that the offer holds for a newer brief.
func (p *project) checkQuoteSaysSomething(c *action.Call, brief db.Brief, factory db.Factory, in QuoteInput) error {
	if in.Prices != (Prices{}) || in.PriceTiers != "" || len(in.Assets) > 0 {
		return nil
	}
	rows, err := c.DB.Quotes(c, p.ID)
	if err != nil {
		return err
	}
	before, quoted := last(rows, func(row db.QuotesRow) bool { return row.Quote.FactoryID == factory.ID })
	switch {
	case !quoted:
		return action.Invalid("报价还是空的，请至少填一项金额，或上传报价单。").In("sample_fee")
	case in.QuoteTerms == (QuoteTerms{}) && len(in.Clear) == 0 && before.Quote.BriefID == brief.ID:
		return action.Invalid("这份报价没有新的内容，请填上要改的那一项。").In("sample_fee")
	}
	return nil
}

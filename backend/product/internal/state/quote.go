package state

import (
	"cmp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Quotes is how the studio reads quotes. It returns none to those who may not see prices.
func (v View) Quotes() ([]product.Quote, error) {
	if !v.Call.Actor.SeesPrices() {
		return nil, nil
	}
	rows, err := v.QuoteRows(v.Call)
	if len(rows) == 0 || err != nil {
		return []product.Quote{}, err
	}
	answers, err := v.Call.DB.FactoryAnswers(v.Call, v.ID)
	return v.AmendedQuotes(rows, answers), err
}

// AmendedQuotes returns each row laid over the same factory's row before it. A row stores only what was said,
// so a factory that is given its own rows learns nothing that the studio entered.
func (v View) AmendedQuotes(rows []db.QuotesRow, answers []db.FactoryAnswer) []product.Quote {
	type source struct{ factory, mergedFrom int64 }
	latest := map[source]product.Quote{}
	return seq.Map(rows, func(row db.QuotesRow) product.Quote {
		q := row.Quote
		before := latest[source{q.FactoryID, q.MergedFrom}]
		cleared := Decode[[]string](q.Cleared)
		prices := product.Prices{
			SampleFee: money.FromFen(q.SampleFee), MouldFee: money.FromFen(q.MouldFee), UnitPrice: money.FromHao(q.UnitPrice),
		}
		quote := product.Quote{
			Prices:     Decode[product.Prices](Encode(before.Prices), Blanks(cleared), Encode(prices)),
			QuoteTerms: Decode[product.QuoteTerms](Encode(before.QuoteTerms), Blanks(cleared), q.Terms),
			ID:         action.KindQuote.Code(q.ID), Factory: row.Factory, BriefVersion: int(v.BriefRow(q.BriefID).Version),
			Files: v.Files(asset.Quotes.Of(q.ID)), CreatedAt: v.Call.Local(q.CreatedAt),
			ByFactory: q.InvitationID != 0 || slices.ContainsFunc(answers, func(a db.FactoryAnswer) bool {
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
		newPrice := before.UnitPrice != "" && quote.UnitPrice != before.UnitPrice
		quote.Repriced = quote.PriceTiers != "" && quote.PriceTiers == before.PriceTiers && quote.UnitPrice != "" &&
			(before.Repriced || newPrice)
		latest[source{q.FactoryID, q.MergedFrom}] = quote
		return quote
	})
}

// AddQuote records a quote that the studio enters, for the current brief.
func (p *Project) AddQuote(c *action.Call, in product.QuoteInput) error {
	brief, err := p.NeedBrief()
	if err != nil {
		return err
	}
	factory, err := EnsureFactory(c, in.Factory)
	if err != nil {
		return err
	}
	c.Record(action.Aside, "记录了 %s 的报价", factory.Name)
	_, err = p.StoreQuote(c, brief, factory, in)
	return err
}

// StoreQuote checks and stores a quote, and returns its id.
func (p *Project) StoreQuote(
	c *action.Call, brief db.Brief, factory db.Factory, in product.QuoteInput,
) (id int64, err error) {
	clearable := slices.Concat(in.Prices.Lines(), in.QuoteTerms.Lines(), []product.Line{{Name: "assets"}})
	if err := cmp.Or(product.CheckClear(in.Clear, clearable), p.checkQuoteSaysSomething(c, brief, factory, in)); err != nil {
		return 0, err
	}
	sampleFee, sampleErr := in.SampleFee.Fen("sample_fee")
	mouldFee, mouldErr := in.MouldFee.Fen("mould_fee")
	unitPrice, unitErr := in.UnitPrice.Hao("unit_price")
	if err := cmp.Or(sampleErr, mouldErr, unitErr, product.TidyDate("valid_until", &in.ValidUntil)); err != nil {
		return 0, err
	}
	id, err = c.DB.AddQuote(c, db.AddQuoteParams{
		ProjectID: p.ID, FactoryID: factory.ID, BriefID: brief.ID, SampleFee: sampleFee, MouldFee: mouldFee,
		UnitPrice: unitPrice,
		Terms:     Encode(in.QuoteTerms), Cleared: Encode(in.Clear), CreatedAt: c.Stamp(),
		InvitationID: storage.OptionalID(p.CallersInvitation(c).ID),
	})
	if err != nil {
		return 0, err
	}
	if _, err := p.Place(asset.Quotes.Of(id)).AttachCodes(c, in.Assets); err != nil || c.Actor.Has(action.Guest) {
		return id, err
	}
	return id, c.Reverse(flow.DeleteQuote, product.DeleteQuoteInput{Input: p.Input(), Quote: action.KindQuote.Code(id)})
}

// checkQuoteSaysSomething wants a price in a factory's first quote. A later one may change any one thing,
// or only say that the offer holds for a newer brief.
func (p *Project) checkQuoteSaysSomething(
	c *action.Call, brief db.Brief, factory db.Factory, in product.QuoteInput,
) error {
	if in.Prices != (product.Prices{}) || in.PriceTiers != "" || len(in.Assets) > 0 {
		return nil
	}
	rows, err := c.DB.Quotes(c, p.ID)
	if err != nil {
		return err
	}
	before, quoted := seq.Last(rows, func(row db.QuotesRow) bool { return row.Quote.FactoryID == factory.ID })
	switch {
	case !quoted:
		return action.Invalid("报价还是空的，请至少填一项金额，或上传报价单。").In("sample_fee")
	case in.QuoteTerms == (product.QuoteTerms{}) && len(in.Clear) == 0 && before.Quote.BriefID == brief.ID:
		return action.Invalid("这份报价没有新的内容，请填上要改的那一项。").In("sample_fee")
	}
	return nil
}

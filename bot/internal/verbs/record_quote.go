package verbs

import (
	"cmp"
	"maps"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:   quote.Record.Definition,
		Also:     []*action.Definition{factory.SubmitQuote.Definition},
		Topic:    "工厂",
		Says:     []string{"东莞一厂报月兔：模具 3 万 8，单价 12 块 5"},
		Common:   true,
		Done:     "已记下报价",
		About:    dialog.OneProject,
		Cue:      pattern(`报价?|[开喊单底]价|价格|模具|模费|开模|打样费|样品?费|大货|起订|moq|阶梯|quote|{数}_(?:/|一[个只件套])`),
		Manner:   intent.Told | intent.Dated | intent.Dictated,
		Factory:  dialog.AnyFactory,
		Relayed:  true,
		Private:  true,
		Implies:  []*action.Definition{brief.Write.Definition, factory.PromiseDate.Definition, factory.Save.Definition},
		Attaches: true,
		Fill:     fillQuote,
		Prepare: needAny(
			"unit_price", "mould_fee", "sample_fee", "minimum_order", "assets",
			"valid_until", "lead_times", "payment", "includes", "fee_refund", "moulds",
		),
		Report: func(s *dialog.Scene, v *view.View, _ view.Request, reply action.Reply[any]) error {
			offer, err := records.Result[product.Quote](reply)
			v.Fields = nil
			v.Pictures = nil
			for _, line := range slices.Concat(offer.Labels(), offer.QuoteTerms.Lines()) {
				v.AddField(line.Label, line.Value)
			}
			compare := view.NewRequest(quote.Compare.Name, view.Input{"project": v.Subject})
			v.Buttons = []view.Button{view.Personal(quote.Compare.Title, compare)}
			return cmp.Or(err, present.Page(s.Reader, v, link.Quotes, v.Subject))
		},
	})
}

func fillQuote(s *dialog.Scene) (requests []view.Request, _ error) {
	for _, words := range byFactory(s.Words) {
		own := *s
		own.Words = words
		fields, guessed := pricesIn(words, s.Project.Brief().Quantity)
		switch {
		case guessed:
			s.Doubt()
		case len(fields) > 0 && !words.Has(answers[0].words):
			s.Evident()
		}
		maps.Copy(fields, termsIn(words))
		fields["factory"] = factoryIn(&own)
		if name := words.LoneName(); fields["factory"] == "" && name != "" {
			fields["factory"] = name
			s.Doubt()
		}
		if fields["factory"] == "" && s.Last.Project() == s.Project.ID {
			fields["factory"] = s.Last.Text("factory")
		}
		if tasks := s.Project.OpenTasks(); fields["factory"] == "" && len(tasks) == 1 {
			fields["factory"] = tasks[0].Factory.Name
			s.Doubt()
		}
		// A factory quotes for more than it samples, so its name alone leaves the project open.
		if words.First(intent.Factory).Faint || !s.Words.Holds(intent.Project, intent.Task) && s.InHand != s.Project.ID {
			s.Doubt()
		}
		requests = append(requests, s.Request(fields).Spending(s.Given.Assets()))
	}
	return requests, nil
}

// byFactory cuts the words where another factory's prices start.
func byFactory(words intent.Phrase) (parts []intent.Phrase) {
	for _, clause := range words.Clauses() {
		last := len(parts) - 1
		named := clause.First(intent.Factory).Text
		priced := last >= 0 && parts[last].Has(anyNumber) && parts[last].Holds(intent.Factory)
		if last < 0 || priced && named != "" && clause.Has(factoryFirst) && named != parts[last].First(intent.Factory).Text {
			parts = append(parts, clause)
		} else {
			parts[last] = slices.Concat(parts[last], clause)
		}
	}
	return parts
}

var factoryFirst = pattern(`^_{工厂}`)

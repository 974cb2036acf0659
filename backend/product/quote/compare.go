package quote

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/chinese"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// minimum returns the largest count in the minimum order, as in "每款 500，共三千件", or 0 if it has none.
func minimum(t product.QuoteTerms) (largest int64) {
	rest := strings.NewReplacer(" 万", "万", " 千", "千").Replace(text.Fold(t.MinimumOrder))
	for rest != "" {
		count, length := chinese.ScanNumber(rest)
		largest = max(largest, int64(count.Int()))
		_, char := utf8.DecodeRuneInString(rest)
		rest = rest[max(length, char):]
	}
	return largest
}

// CompareInput names a project, and the size of the order to compare its quotes at.
type CompareInput struct {
	product.Input

	Quantity int64 `json:"quantity,omitempty" label:"数量" jsonschema:"How many pieces. By default, the brief's quantity."`
}

// Validate checks the quantity.
func (in CompareInput) Validate() error {
	if in.Quantity < 0 || in.Quantity > product.MaxQuantity {
		return action.Invalid("数量要在 1 到 1 亿之间。").In("quantity")
	}
	return nil
}

// Compare puts the factories' quotes side by side.
var Compare = action.DefineOn(action.Spec{
	Name: "compare_quotes", Title: "比价", Who: action.Only(action.Buyer, action.Approver, action.Manager), Reads: true,
	Description: "Compare each factory's latest quote by mould fee ÷ quantity + unit price.",
}, state.Find, compare)

func compare(c *action.Call, p *state.Project, in CompareInput) (product.Comparison, error) {
	v, err := p.View(c)
	if err != nil {
		return product.Comparison{}, err
	}
	quotes, err := v.Quotes()
	current, _ := p.CurrentBrief()
	agreed, _ := seq.Last(p.Briefs, state.Confirmed)
	spec := state.Decode[product.BriefSpec](current.Spec)
	all := product.Comparison{
		Quantity: cmp.Or(in.Quantity, spec.Pieces()), TargetCost: spec.TargetCost, Latest: []product.ComparedQuote{},
		Earlier: []product.Quote{},
	}
	for _, quote := range slices.Backward(quotes) {
		if slices.ContainsFunc(all.Latest, func(later product.ComparedQuote) bool { return later.Factory == quote.Factory }) {
			all.Earlier = append(all.Earlier, quote)
			continue
		}
		all.Latest = append(all.Latest, product.ComparedQuote{
			Quote: quote, Cost: quote.CostAt(all.Quantity),
			NeedsLargerOrder: all.Quantity > 0 && minimum(quote.QuoteTerms) > all.Quantity,
			Expired:          quote.ValidUntil != "" && quote.ValidUntil < c.Today(),
			Outdated:         quote.BriefVersion < int(agreed.Version),
		})
	}
	all.Latest = rank(all.Latest)
	c.Say("%d 家工厂报了价", len(all.Latest))
	return all, err
}

// orderable reports whether the quote's cost is what an order of that size would come to today.
func orderable(q product.ComparedQuote) bool {
	return q.Cost != nil && !q.Expired && !q.LacksMouldFee && !q.NeedsLargerOrder
}

// rank puts the orderable quotes first, then the others that have a cost, each by that cost.
func rank(quotes []product.ComparedQuote) []product.ComparedQuote {
	moulded := slices.ContainsFunc(quotes, func(q product.ComparedQuote) bool { return q.MouldFee.Compare("0") > 0 })
	for i, q := range quotes {
		quotes[i].LacksMouldFee = moulded && q.UnitPrice != "" && q.MouldFee == ""
	}
	costed := seq.Where(quotes, func(q product.ComparedQuote) bool { return q.Cost != nil })
	slices.SortStableFunc(costed, func(a, b product.ComparedQuote) int { return a.Cost.Total.Compare(b.Cost.Total) })
	contenders := seq.Where(costed, orderable)
	for i, q := range contenders {
		contenders[i].Lowest = len(costed) > 1 && q.Cost.Total == contenders[0].Cost.Total
	}
	return slices.Concat(
		contenders,
		seq.Where(costed, func(q product.ComparedQuote) bool { return !orderable(q) }),
		seq.Where(quotes, func(q product.ComparedQuote) bool { return q.Cost == nil }),
	)
}

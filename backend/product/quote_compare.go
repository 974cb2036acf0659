package product

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/chinese"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/money"
)

const maxQuantity = 100_000_000

// Cost is what a quote comes to at a quantity, in yuan. The sample fee and any price tiers are not in it.
type Cost struct {
	Quantity int64 `json:"quantity"`
	// PerPiece is the mould fee divided by the quantity, plus the unit price, to the nearest fen.
	PerPiece money.Yuan `json:"per_piece"`
	// Total is the mould fee, plus the unit price times the quantity.
	Total money.Yuan `json:"total"`
}

// at returns nil without a quantity or a unit price. A mould fee that was not named counts as none.
func (p Prices) at(quantity int64) *Cost {
	if p.UnitPrice == "" || quantity == 0 {
		return nil
	}
	total := p.UnitPrice.Times(quantity).Plus(p.MouldFee)
	return &Cost{Quantity: quantity, PerPiece: total.Over(quantity), Total: total}
}

var quantityPattern = regexp.MustCompile(`^(?:首批|首单|约|共)*(.+?)(?:只|个|件|套|盒|pcs)?$`)

// quantity returns the brief's quantity, or 0 unless that is plainly one number: "每款 500" is not.
func (s BriefSpec) quantity() int64 {
	n, ok := chinese.ParseNumber(quantityPattern.ReplaceAllString(text.Key(s.Quantity), "$1"))
	if !ok || n.Int() > maxQuantity {
		return 0
	}
	return int64(n.Int())
}

// minimum returns the largest count in the minimum order, as in "每款 500，共三千件", or 0 if it has none.
func (t QuoteTerms) minimum() (largest int64) {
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
	Input

	Quantity int64 `json:"quantity,omitempty" label:"数量" jsonschema:"How many pieces. By default, the brief's quantity."`
}

// Validate checks the quantity.
func (in CompareInput) Validate() error {
	if in.Quantity < 0 || in.Quantity > maxQuantity {
		return action.Invalid("数量要在 1 到 1 亿之间。").In("quantity")
	}
	return nil
}

// ComparedQuote is a quote with what it comes to.
type ComparedQuote struct {
	Quote

	// Cost is left out without a quantity or a unit price.
	Cost *Cost `json:"cost,omitempty"`
	// Lowest marks, among several that have a cost, the cheapest that could be ordered as it stands.
	Lowest  bool `json:"lowest,omitempty"`
	Expired bool `json:"expired,omitempty"`
	// LacksMouldFee marks a quote that names no mould fee, not even 0, though a rival charges one.
	LacksMouldFee bool `json:"lacks_mould_fee,omitempty"`
	// NeedsLargerOrder marks a quote whose minimum order is above the quantity.
	NeedsLargerOrder bool `json:"needs_larger_order,omitempty"`
	// Outdated marks a quote for an earlier brief than the latest confirmed one.
	Outdated bool `json:"outdated,omitempty"`
}

// Comparison is each factory's latest quote, cheapest first, and the earlier ones, newest first.
type Comparison struct {
	Quantity   int64           `json:"quantity,omitempty"`
	TargetCost string          `json:"target_cost,omitempty"`
	Latest     []ComparedQuote `json:"latest"`
	Earlier    []Quote         `json:"earlier"`
}

// CompareQuotes puts the factories' quotes side by side.
var CompareQuotes = action.DefineOn(action.Spec{
	Name: "compare_quotes", Title: "比价", Who: action.Only(action.Buyer, action.Approver, action.Manager), Reads: true,
	Description: "Compare each factory's latest quote by mould fee ÷ quantity + unit price.",
}, find, compareQuotes)

func compareQuotes(c *action.Call, p *project, in CompareInput) (Comparison, error) {
	v, err := p.view(c)
	if err != nil {
		return Comparison{}, err
	}
	quotes, err := v.quotes()
	current, _ := p.currentBrief()
	agreed, _ := last(p.briefs, confirmed)
	spec := decode[BriefSpec](current.Spec)
	all := Comparison{
		Quantity: cmp.Or(in.Quantity, spec.quantity()), TargetCost: spec.TargetCost, Latest: []ComparedQuote{}, Earlier: []Quote{},
	}
	for _, quote := range slices.Backward(quotes) {
		if slices.ContainsFunc(all.Latest, func(later ComparedQuote) bool { return later.Factory == quote.Factory }) {
			all.Earlier = append(all.Earlier, quote)
			continue
		}
		all.Latest = append(all.Latest, ComparedQuote{
			Quote: quote, Cost: quote.at(all.Quantity), NeedsLargerOrder: all.Quantity > 0 && quote.minimum() > all.Quantity,
			Expired: quote.ValidUntil != "" && quote.ValidUntil < c.Today(), Outdated: quote.BriefVersion < int(agreed.Version),
		})
	}
	all.Latest = rank(all.Latest)
	c.Say("%d 家工厂报了价", len(all.Latest))
	return all, err
}

// orderable reports whether the quote's cost is what an order of that size would come to today.
func (q ComparedQuote) orderable() bool {
	return q.Cost != nil && !q.Expired && !q.LacksMouldFee && !q.NeedsLargerOrder
}

// rank puts the orderable quotes first, then the others that have a cost, each by that cost.
func rank(quotes []ComparedQuote) []ComparedQuote {
	moulded := slices.ContainsFunc(quotes, func(q ComparedQuote) bool { return q.MouldFee.Compare("0") > 0 })
	for i, q := range quotes {
		quotes[i].LacksMouldFee = moulded && q.UnitPrice != "" && q.MouldFee == ""
	}
	costed := where(quotes, func(q ComparedQuote) bool { return q.Cost != nil })
	slices.SortStableFunc(costed, func(a, b ComparedQuote) int { return a.Cost.Total.Compare(b.Cost.Total) })
	contenders := where(costed, ComparedQuote.orderable)
	for i, q := range contenders {
		contenders[i].Lowest = len(costed) > 1 && q.Cost.Total == contenders[0].Cost.Total
	}
	return slices.Concat(
		contenders,
		where(costed, func(q ComparedQuote) bool { return !q.orderable() }),
		where(quotes, func(q ComparedQuote) bool { return q.Cost == nil }),
	)
}

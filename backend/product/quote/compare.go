package quote

import (
	"cmp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// CompareInput names a project, and the size of the order to compare its quotes at.
type CompareInput struct {
	product.Input

	Quantity int64        `json:"quantity,omitempty" label:"数量" jsonschema:"How many. By default, the brief's quantity."`
	Unit     product.Unit `json:"unit,omitempty" label:"单位" jsonschema:"What the quantity counts: 件 (pieces, the default) or 套 (sets of a series)."`
}

// Validate checks the quantity.
func (in CompareInput) Validate() error {
	if in.Quantity < 0 || in.Quantity > product.MaxQuantity {
		return action.Invalid("数量要在 1 到 1 亿之间。").In("quantity")
	}
	if in.Unit != "" && in.Unit != product.Piece && in.Unit != product.Set {
		return action.Invalid("单位只能是「件」或「套」，请选一个。").In("unit")
	}
	return nil
}

// Compare puts the factories' quotes side by side.
var Compare = action.DefineOn(action.Spec{
	Name: "compare_quotes", Title: "比价", Who: action.Only(action.Buyer, action.Approver, action.Manager), Reads: true,
	Description: "Compare each factory's latest quote by mould fee ÷ quantity + unit price, with its tiers and its minimum order.",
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
	order := spec.Order(p.SetSize())
	if in.Quantity > 0 {
		order.Count = in.Quantity
		order.Unit = cmp.Or(in.Unit, product.Piece)
	}
	all := product.Comparison{
		Quantity: order.Pieces(), Order: order, TargetCost: spec.TargetCost, Latest: []product.ComparedQuote{},
		Earlier: []product.Quote{},
	}
	for _, quote := range slices.Backward(quotes) {
		if slices.ContainsFunc(all.Latest, func(later product.ComparedQuote) bool { return later.Factory == quote.Factory }) {
			all.Earlier = append(all.Earlier, quote)
			continue
		}
		compared := product.ComparedQuote{
			Quote: quote, Cost: quote.CostAt(order), NeedsLargerOrder: quote.Short(order),
			Expired:  quote.ValidUntil != "" && quote.ValidUntil < c.Today(),
			Outdated: quote.BriefVersion < int(agreed.Version),
		}
		if compared.Cost != nil {
			compared.Margin = compared.Cost.Against(spec.TargetCost)
		}
		all.Latest = append(all.Latest, compared)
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
	moulded := slices.ContainsFunc(quotes, func(q product.ComparedQuote) bool { return q.MouldFee.Positive() })
	for i, q := range quotes {
		quotes[i].LacksMouldFee = moulded && (q.UnitPrice != "" || q.Cost != nil) && q.MouldFee == ""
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

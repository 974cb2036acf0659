package product

import (
	"regexp"

	"github.com/lingxi-zaowu/lingxi/backend/chinese"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/money"
)

// MaxQuantity is the largest order that a cost is worked out for.
const MaxQuantity = 100_000_000

// Cost is what a quote comes to at a quantity, in yuan. The sample fee and any price tiers are not in it.
type Cost struct {
	Quantity int64 `json:"quantity"`
	// PerPiece is the mould fee divided by the quantity, plus the unit price, to the nearest fen.
	PerPiece money.Yuan `json:"per_piece"`
	// Total is the mould fee, plus the unit price times the quantity.
	Total money.Yuan `json:"total"`
}

// CostAt returns nil without a quantity or a unit price. A mould fee that was not named counts as none.
func (p Prices) CostAt(quantity int64) *Cost {
	if p.UnitPrice == "" || quantity == 0 {
		return nil
	}
	total := p.UnitPrice.Times(quantity).Plus(p.MouldFee)
	return &Cost{Quantity: quantity, PerPiece: total.Over(quantity), Total: total}
}

var quantityPattern = regexp.MustCompile(`^(?:首批|首单|约|共)*(.+?)(?:只|个|件|套|盒|pcs)?$`)

// Pieces returns the brief's quantity, or 0 unless that is plainly one number: "每款 500" is not.
func (s BriefSpec) Pieces() int64 {
	n, ok := chinese.ParseNumber(quantityPattern.ReplaceAllString(text.Key(s.Quantity), "$1"))
	if !ok || n.Int() > MaxQuantity {
		return 0
	}
	return int64(n.Int())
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

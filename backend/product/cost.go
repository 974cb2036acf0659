package product

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/chinese"
	"github.com/lingxi-zaowu/lingxi/backend/money"
)

// Cost is what a quote comes to for an order, in yuan. The sample fee is not in it.
type Cost struct {
	Order Quantity `json:"order"`
	// Quantity is the pieces that would be paid for: the order's, or the factory's minimum if that is more.
	Quantity int64 `json:"quantity"`
	// UnitPrice is that of the tier which the quantity falls in, or else the quote's own.
	UnitPrice money.Yuan `json:"unit_price"`
	Tiered    bool       `json:"tiered,omitempty"`
	// TiersLeftOut marks price tiers that could not be read, or that are older than the unit price.
	TiersLeftOut bool `json:"tiers_left_out,omitempty"`
	// PerPiece is the mould fee divided by the quantity, plus the unit price.
	PerPiece money.Yuan `json:"per_piece"`
	// Total is the mould fee, plus the unit price times the quantity.
	Total money.Yuan `json:"total"`
}

// CostAt returns nil without a quantity or a price for it. A mould fee that was not named counts as none.
func (q Quote) CostAt(order Quantity) *Cost {
	var tiers []tier
	if !q.Repriced {
		tiers = q.tiers(order.SetSize)
	}
	pieces := max(order.Pieces(), q.minimum(order.SetSize))
	if q.UnitPrice == "" && len(tiers) > 0 { // The factory has offered nothing below its first tier.
		pieces = max(pieces, tiers[0].from)
	}
	tiered := tierFor(tiers, pieces).price
	price := cmp.Or(tiered, q.UnitPrice)
	if price == "" || order.Pieces() == 0 {
		return nil
	}
	total := price.Times(pieces).Plus(q.MouldFee)
	return &Cost{
		Order: order, Quantity: pieces, UnitPrice: price, Tiered: tiered != "", TiersLeftOut: q.PriceTiers != "" && len(tiers) == 0,
		PerPiece: total.Over(pieces, price), Total: total,
	}
}

// Short reports whether an order is below the factory's minimum.
func (q Quote) Short(order Quantity) bool {
	if cost := q.CostAt(order); cost != nil {
		return cost.Quantity > order.Pieces()
	}
	return order.Pieces() > 0 && q.minimum(order.SetSize) > order.Pieces()
}

// Basis says what the cost rests on, where that is not simply the order at the quote's unit price.
func (c Cost) Basis() string {
	var notes []string
	if c.Quantity > c.Order.Pieces() {
		notes = append(notes, fmt.Sprintf("不够起订量，按 %d 件算", c.Quantity))
	}
	if c.Tiered {
		notes = append(notes, "按阶梯价 "+c.UnitPrice.Label()+" 算")
	}
	if c.TiersLeftOut {
		notes = append(notes, "没有套用阶梯价，按单价 "+c.UnitPrice.Label()+" 算")
	}
	return strings.Join(notes, "；")
}

// Margin sets a cost against the brief's target, by the piece.
type Margin struct {
	Target money.Yuan `json:"target"`
	// Over is how much more a piece costs than the target. It is negative for less.
	Over money.Yuan `json:"over"`
}

var (
	targetForm = regexp.MustCompile(`^[^\[]*(?:\[[\d.]+\]元?[-~–—到至])?\[([\d.]+)\][^\[]*$`)
	// notByThePiece matches a budget for the whole order, another currency, or a share of the retail price.
	notByThePiece = regexp.MustCompile(`总|整单|[%折$]|\]成|美[元金]|港|日元|usd`)
	mouldApart    = regexp.MustCompile(`不[含算计]?.?模`)
)

// Against compares the cost with a target such as "15 元以内", "12-15" or "每套 90". The mould counts, unless the target
// says 不含模具. It returns nil for a target that is not plainly one price.
func (c Cost) Against(target string) *Margin {
	words := marked(target)
	m := targetForm.FindStringSubmatch(words)
	if m == nil || notByThePiece.MatchString(words) {
		return nil
	}
	price := money.FromNumber(chinese.Number(m[1]))
	if price == "" {
		return nil
	}
	if priceOfASet.MatchString(words) {
		price = price.Over(c.Order.SetSize, price)
	}
	if mouldApart.MatchString(words) {
		return &Margin{Target: price, Over: c.UnitPrice.Minus(price)}
	}
	return &Margin{Target: price, Over: c.PerPiece.Minus(price)}
}

// Label says in a few words how the cost stands to the target. It is empty for no margin.
func (m *Margin) Label() string {
	if m == nil {
		return ""
	}
	switch m.Over.Compare(money.Zero) {
	case 1:
		return "每件超出目标 " + m.Over.Label()
	case -1:
		return "每件比目标低 " + money.Zero.Minus(m.Over).Label()
	}
	return "正好是目标成本"
}

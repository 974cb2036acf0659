package product

// ComparedQuote is a quote with what it comes to.
type ComparedQuote struct {
	Quote

	// Cost is left out without a quantity or a unit price.
	Cost *Cost `json:"cost,omitempty"`
	// Margin is left out without a cost or a target.
	Margin *Margin `json:"margin,omitempty"`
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
	// Quantity is the Order in pieces.
	Quantity   int64           `json:"quantity,omitempty"`
	Order      Quantity        `json:"order"`
	TargetCost string          `json:"target_cost,omitempty"`
	Latest     []ComparedQuote `json:"latest"`
	Earlier    []Quote         `json:"earlier"`
}

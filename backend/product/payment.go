package product

import (
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
)

// Payment is money that the studio has paid for a project. It never changes: a wrong one is voided, and counts no more.
type Payment struct {
	ID      string     `json:"id"`
	Project string     `json:"project"`
	Factory string     `json:"factory"`
	Amount  money.Yuan `json:"amount"`
	Purpose string     `json:"purpose,omitempty"`
	Date    string     `json:"date"`
	// Receipts are listed with one project's payments, and not across projects.
	Receipts   []asset.Asset `json:"receipts,omitempty"`
	RecordedBy string        `json:"recorded_by"`
	VoidedAt   time.Time     `json:"voided_at,omitzero"`
	VoidedBy   string        `json:"voided_by,omitempty"`
	VoidReason string        `json:"void_reason,omitempty"`
}

// Voided reports whether the payment has been taken back.
func (p Payment) Voided() bool { return !p.VoidedAt.IsZero() }

// Share is what was paid in one month, for one project or to one factory.
type Share struct {
	// Name is the month as YYYY-MM, the project's code and title, or the factory's name.
	Name  string     `json:"name"`
	Total money.Yuan `json:"total"`
}

// Outlay adds up payments. Its months are oldest first, and its other shares largest first.
type Outlay struct {
	Total     money.Yuan `json:"total"`
	Months    []Share    `json:"months"`
	Projects  []Share    `json:"projects"`
	Factories []Share    `json:"factories"`
}

// Spending is what was paid, and what is still to pay.
type Spending struct {
	Outlay

	// Payments are those that count, newest first.
	Payments []Payment `json:"payments"`
	// Owed adds up the Accounts. A debt belongs to no period, so both are left out when one was asked for.
	Owed     money.Yuan `json:"owed,omitempty"`
	Accounts []Account  `json:"accounts,omitempty"`
}

// Account is how a project stands with one factory.
type Account struct {
	// Project is its code and title.
	Project string     `json:"project"`
	Factory string     `json:"factory"`
	Charges []Charge   `json:"charges"`
	Paid    money.Yuan `json:"paid"`
	Owed    money.Yuan `json:"owed"`
}

// Label has a line for each charge, or says what was paid where nothing was agreed.
func (a Account) Label() string {
	lines := seq.Map(a.Charges, Charge.Label)
	other := a.Paid
	for _, charge := range a.Charges {
		other = other.Minus(charge.Paid)
	}
	if other.Positive() {
		lines = append(lines, "其他：已付 "+other.Label())
	}
	return strings.Join(lines, "\n")
}

// Charge is a sum that the studio has agreed to pay, with what it has paid of it.
type Charge struct {
	// For is 打样费, 模具费 or 货款.
	For    string     `json:"for"`
	Agreed money.Yuan `json:"agreed"`
	// SignedOff marks the amount of a sign-off. The others are quoted.
	SignedOff bool       `json:"signed_off,omitempty"`
	Paid      money.Yuan `json:"paid"`
}

// Label says what was agreed and what is left, as in 模具费：签核 ¥84,000，已付 ¥42,000，还欠 ¥42,000.
func (c Charge) Label() string {
	words := c.For + "：报价 "
	if c.SignedOff {
		words = c.For + "：签核 "
	}
	words += c.Agreed.Label()
	switch {
	case c.Paid.Compare(c.Agreed) > 0:
		return words + "，已付 " + c.Paid.Label() + "，多付 " + c.Paid.Minus(c.Agreed).Label()
	case c.Paid == c.Agreed:
		return words + "，已付清"
	case c.Paid.Positive():
		return words + "，已付 " + c.Paid.Label() + "，还欠 " + c.Agreed.Minus(c.Paid).Label()
	}
	return words + "，还没付"
}

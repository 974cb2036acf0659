package state

import (
	"cmp"
	"database/sql"
	"maps"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// Payments returns the project's payments, the voided ones too. It returns none to those who may not see prices.
func (v View) Payments() ([]product.Payment, error) {
	if !v.Call.Actor.SeesPrices() {
		return nil, nil
	}
	rows, err := v.Call.DB.Payments(v.Call, v.ID)
	return seq.Map(rows, func(row db.PaymentsRow) product.Payment {
		payment := PaymentOf(v.Call, v.Roster, row.Payment, row.Factory)
		payment.Receipts = v.Files(asset.Payments.Of(row.Payment.ID))
		return payment
	}), err
}

// PaymentOf returns a payment's row as a result, without its receipts.
func PaymentOf(c *action.Call, people team.Roster, row db.Payment, factory string) product.Payment {
	return product.Payment{
		ID: action.KindPayment.Code(row.ID), Project: action.KindProject.Code(row.ProjectID), Factory: factory,
		Amount: amountOf(row), Purpose: row.Purpose, Date: row.PaidOn, RecordedBy: people.User(row.RecordedBy).Name,
		VoidedAt: c.Local(row.VoidedAt), VoidedBy: people.User(int64(row.VoidedBy)).Name, VoidReason: row.VoidReason,
	}
}

func amountOf(row db.Payment) money.Yuan {
	return money.FromFen(sql.NullInt64{Int64: row.Amount, Valid: true})
}

// PaymentsBetween returns, newest first, the payments that count from one date to another, both included.
// An empty date sets no bound. The actor gets those of the projects that they may see, and none unless they see prices.
func PaymentsBetween(c *action.Call, since, until string) ([]db.VisiblePaymentsRow, error) {
	if !c.Actor.SeesPrices() {
		return nil, nil
	}
	return c.DB.VisiblePayments(c, db.VisiblePaymentsParams{
		Since: cmp.Or(since, Always), Until: cmp.Or(until, Never),
		UserID: c.Actor.UserID, Manages: c.Actor.Has(action.Manager), Approves: c.Actor.Has(action.Approver),
	})
}

// Spent adds up [PaymentsBetween]. It returns nil when there are none.
func Spent(c *action.Call, since, until string) (*product.Outlay, error) {
	rows, err := PaymentsBetween(c, since, until)
	if len(rows) == 0 || err != nil {
		return nil, err
	}
	return new(OutlayOf(rows)), nil
}

// OutlayOf adds up payments by month, by project and by factory.
func OutlayOf(rows []db.VisiblePaymentsRow) product.Outlay {
	sharesBy := func(name func(db.VisiblePaymentsRow) string) []product.Share {
		totals := map[string]money.Yuan{}
		for _, row := range rows {
			totals[name(row)] = totals[name(row)].Plus(amountOf(row.Payment))
		}
		return seq.Map(slices.Sorted(maps.Keys(totals)), func(key string) product.Share {
			return product.Share{Name: key, Total: totals[key]}
		})
	}
	outlay := product.Outlay{
		Total:  money.Zero,
		Months: sharesBy(func(row db.VisiblePaymentsRow) string { return row.Payment.PaidOn[:len("2006-01")] }),
		Projects: sharesBy(func(row db.VisiblePaymentsRow) string {
			return LabelOf(db.Project{ID: row.Payment.ProjectID, Title: row.Title})
		}),
		Factories: sharesBy(func(row db.VisiblePaymentsRow) string { return row.Factory }),
	}
	largestFirst := func(a, b product.Share) int { return b.Total.Compare(a.Total) }
	slices.SortStableFunc(outlay.Projects, largestFirst)
	slices.SortStableFunc(outlay.Factories, largestFirst)
	for _, month := range outlay.Months {
		outlay.Total = outlay.Total.Plus(month.Total)
	}
	return outlay
}

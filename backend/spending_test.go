package backend_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/payment"
)

// checkSpending wants a project's total, and its accounts, to add up to the payments that were not voided.
func checkSpending(t *testing.T, s *backendtest.Studio, status product.Status) {
	t.Helper()
	if len(status.Payments) == 0 {
		return
	}
	var paid, accounted money.Yuan
	for _, made := range status.Payments {
		if !made.Voided() {
			paid = paid.Plus(made.Amount)
		}
	}
	spending := backendtest.Do(s, s.Manager, payment.GetSpending, payment.SpendingInput{Project: status.ID})
	for _, account := range spending.Accounts {
		accounted = accounted.Plus(account.Paid)
	}
	if spending.Total.Compare(paid) != 0 || accounted != paid || spending.Owed.Compare(money.Zero) < 0 {
		t.Fatalf("%s was paid, and the spending is %+v", paid, spending)
	}
}

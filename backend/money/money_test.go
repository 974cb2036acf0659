package money_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/money"
)

func TestArithmeticIsExactAtAnySize(t *testing.T) {
	for want, got := range map[money.Yuan]money.Yuan{
		"0.30":                    money.Yuan("0.10").Plus("0.20"),
		"5.00":                    money.Yuan("").Plus("5.00"),
		"0.03":                    money.Yuan("0.05").Over(2),
		"99999999999999000000.00": money.Yuan("999999999999.99").Times(100_000_000),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if money.Yuan("9.00").Compare("10.00") >= 0 {
		t.Error("sums are compared as text")
	}
}

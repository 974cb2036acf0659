package money_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/money"
)

func TestArithmeticIsExactAtAnySize(t *testing.T) {
	for want, got := range map[money.Yuan]money.Yuan{
		"0.30":                    money.Yuan("0.10").Plus("0.20"),
		"5.00":                    money.Yuan("").Plus("5.00"),
		"0.485":                   money.Yuan("0.385").Plus("0.10"),
		"-0.015":                  money.Yuan("0.385").Minus("0.40"),
		"0.00":                    money.Yuan("0.385").Beyond("0.40"),
		"0.03":                    money.Yuan("0.05").Over(2, "1.00"),
		"0.418":                   money.Yuan("4183.00").Over(10_000, "0.385"),
		"1155.39":                 money.Yuan("0.385").Times(3001),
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

func TestSumsAreReadAsPeopleSayThemOrRefused(t *testing.T) {
	for typed, want := range map[money.Yuan]string{
		"1,280.5": "¥1,280.50", "￥０.１": "¥0.10", "800元": "¥800", "0": "¥0", "19.990": "¥19.99", "1.2万": "¥12,000",
		"1.2 万元": "¥12,000", "3万8": "¥38,000", "2.6W": "¥26,000", "十二块五": "¥12.50", "8毛5": "¥0.85", "壹万贰仟圆整": "¥12,000",
		"999999999999.99": "¥999,999,999,999.99", "": "",
	} {
		if fen, err := typed.Fen("amount"); err != nil || money.FromFen(fen).Label() != want {
			t.Errorf("%s became %s, %v; want %s", typed, money.FromFen(fen), err, want)
		}
	}
	for _, typed := range []money.Yuan{"-1", "1e3", "0.385", "12,34", "1000000000000", "99999亿", "1.2.3", "万", "整", "三五百", "1万多", "$5"} {
		if fen, err := typed.Fen("amount"); !action.HasCode(err, action.CodeInvalid) {
			t.Errorf("%s became %s, %v", typed, money.FromFen(fen), err)
		}
	}
}

func FuzzAPriceThatIsTakenReadsBackTheSame(f *testing.F) {
	for _, typed := range []string{"0.385", "1.2万", "3毛85", "999999999999.9999", "0.00001"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		hao, err := money.Yuan(typed).Hao("price")
		if err != nil {
			return
		}
		if again, err := money.FromHao(hao).Hao("price"); again != hao || hao.Int64 < 0 || err != nil {
			t.Errorf("%q is stored as %v, and then as %v, %v", typed, hao, again, err)
		}
	})
}

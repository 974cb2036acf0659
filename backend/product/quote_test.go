package product_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

func (b bench) recordQuote(factory string, prices product.Prices) product.Quote {
	b.t.Helper()
	return backendtest.Do(b.Studio, b.Buyer, product.RecordQuote, product.QuoteInput{Input: b.project, Factory: factory, Prices: prices})
}

func TestAmountsAreReadExactlyOrRefused(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		for typed, want := range map[string]string{"1,280.5": "1280.50", "￥０.１": "0.10", "800元": "800.00", "0": "0.00", "19.990": "19.99"} {
			if got := b.recordQuote("东莞一厂", product.Prices{SampleFee: typed}).SampleFee; got != want {
				t.Errorf("%s became %s, want %s", typed, got, want)
			}
		}
		for _, typed := range []string{"-1", "1e3", "0.001", "12,34", "9999999999999", "八百"} {
			in := product.QuoteInput{Input: b.project, Factory: "东莞一厂", Prices: product.Prices{UnitPrice: typed}}
			turnedDown(b, b.Buyer, product.RecordQuote, in, action.CodeInvalid, "金额")
		}
		turnedDown(b, b.Buyer, product.RecordQuote, product.QuoteInput{Input: b.project, Factory: "东莞一厂"}, action.CodeInvalid, "还是空的")
	})
}

func TestWhichQuoteIsCheapestDependsOnTheQuantity(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		b.recordQuote("东莞一厂", product.Prices{UnitPrice: "1"})
		b.recordQuote("东莞 一厂", product.Prices{MouldFee: "10000", UnitPrice: "20"})
		b.recordQuote("汕头二厂", product.Prices{MouldFee: "30000", UnitPrice: "16"})
		b.recordQuote("义乌三厂", product.Prices{SampleFee: "500"})
		compare := func(quantity int64) product.Comparison {
			return backendtest.Do(b.Studio, b.Approver, product.CompareQuotes, product.CompareInput{Input: b.project, Quantity: quantity})
		}
		few := compare(3000)
		if best := few.Latest[0]; best.Factory != "东莞一厂" || !best.Lowest || best.Cost.PerPiece != "23.33" || best.Cost.Total != "70000.00" {
			t.Errorf("at 3000 the best is %+v at %+v", best, best.Cost)
		}
		if len(few.Latest) != 3 || few.Latest[1].Lowest || few.Latest[2].Cost != nil || len(few.Earlier) != 1 {
			t.Errorf("got %+v", few)
		}

		for typed, want := range map[string]int64{"每款 500": 0, "3,000 只": 3000, "6 款共 6000": 0, "2.5": 0} {
			b.writeBrief(product.BriefSpec{Quantity: typed})
			if got := compare(0).Quantity; got != want {
				t.Errorf("the quantity %q was read as %d, want %d", typed, got, want)
			}
		}
		b.writeBrief(product.BriefSpec{Quantity: "首批 1.2 万件"})
		backendtest.Do(b.Studio, b.Owner, product.ConfirmBrief, b.project)
		if best := compare(0).Latest[0]; best.Factory != "汕头二厂" || best.Cost.PerPiece != "18.50" || !best.Outdated {
			t.Errorf("at 12000 the best is %+v at %+v", best, best.Cost)
		}
		turnedDown(b, b.Owner, product.CompareQuotes, product.CompareInput{Input: b.project}, action.CodeForbidden, "权限")
	})
}

func TestAFactorysContactsAreKeptClearedAndHidden(t *testing.T) {
	onBench(t, flow.Collecting, func(t *testing.T, b bench) {
		first := product.Factory{Name: "ABC 玩具", Contact: "业务", Phone: "123"}
		backendtest.Do(b.Studio, b.Buyer, product.SaveFactory, product.FactoryInput{Factory: first})
		change := product.FactoryInput{Factory: product.Factory{Name: "ａｂｃ玩具", Address: "东莞"}, Clear: []string{"phone"}}
		backendtest.Do(b.Studio, b.Buyer, product.SaveFactory, change)
		turnedDown(b, b.Member, product.SaveFactory, change, action.CodeForbidden, "权限")
		for reader, want := range map[*action.Actor]product.Factory{
			&b.Approver: {Name: "ABC 玩具", Contact: "业务", Address: "东莞"}, &b.Member: {Name: "ABC 玩具"},
		} {
			if got := backendtest.Do(b.Studio, *reader, product.ListFactories, product.Paging{}).Items; len(got) != 1 || got[0] != want {
				t.Errorf("%s sees %+v, want %+v", reader.Name, got, want)
			}
		}
	})
}

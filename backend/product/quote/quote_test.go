package quote_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
)

func TestAmountsAreReadExactlyOrRefused(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		for typed, want := range map[money.Yuan]money.Yuan{
			"1,280.5": "1280.50", "￥０.１": "0.10", "800元": "800.00", "0": "0.00", "19.990": "19.99", "1.2万": "12000.00",
		} {
			if got := b.RecordQuote("东莞一厂", product.Prices{SampleFee: typed}).SampleFee; got != want {
				t.Errorf("%s became %s, want %s", typed, got, want)
			}
		}
		for _, typed := range []money.Yuan{"-1", "1e3", "0.00001", "12,34", "9999999999999", "七八百"} {
			in := product.QuoteInput{Input: b.Project, Factory: "东莞一厂", Prices: product.Prices{UnitPrice: typed}}
			producttest.Refused(b, b.Buyer, quote.Record, in, action.CodeInvalid, "金额")
		}
		producttest.Refused(b, b.Buyer, quote.Record, product.QuoteInput{Input: b.Project, Factory: "汕头二厂"}, action.CodeInvalid, "还是空的")
		producttest.Refused(b, b.Buyer, quote.Record, product.QuoteInput{Input: b.Project, Factory: "东莞一厂"}, action.CodeInvalid, "没有新的内容")
	})
}

func TestWhichQuoteIsCheapestDependsOnTheQuantity(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		b.RecordQuote("东莞一厂", product.Prices{UnitPrice: "1"})
		b.RecordQuote("东莞 一厂", product.Prices{MouldFee: "10000", UnitPrice: "20"})
		b.RecordQuote("汕头二厂", product.Prices{MouldFee: "30000", UnitPrice: "16"})
		b.RecordQuote("义乌三厂", product.Prices{SampleFee: "500"})
		compare := func(quantity int64) product.Comparison {
			return backendtest.Do(b.Studio, b.Approver, quote.Compare, quote.CompareInput{Input: b.Project, Quantity: quantity})
		}
		few := compare(3000)
		if best := few.Latest[0]; best.Factory != "东莞一厂" || !best.Lowest || best.Cost.PerPiece != "23.33" || best.Cost.Total != "70000.00" {
			t.Errorf("at 3000 the best is %+v at %+v", best, best.Cost)
		}
		if len(few.Latest) != 3 || few.Latest[1].Lowest || few.Latest[2].Cost != nil || len(few.Earlier) != 1 {
			t.Errorf("got %+v", few)
		}

		for typed, want := range map[string]int64{"每款 500": 0, "3,000 只": 3000, "6 款共 6000": 0, "2.5": 0} {
			b.WriteBrief(product.BriefSpec{Quantity: typed})
			if got := compare(0).Quantity; got != want {
				t.Errorf("the quantity %q was read as %d, want %d", typed, got, want)
			}
		}
		b.WriteBrief(product.BriefSpec{Quantity: "首批 1.2 万件"})
		backendtest.Do(b.Studio, b.Owner, brief.Confirm, b.Project)
		if best := compare(0).Latest[0]; best.Factory != "汕头二厂" || best.Cost.PerPiece != "18.50" || !best.Outdated {
			t.Errorf("at 12000 the best is %+v at %+v", best, best.Cost)
		}
		producttest.Refused(b, b.Owner, quote.Compare, quote.CompareInput{Input: b.Project}, action.CodeForbidden, "权限")
	})
}

func compare(b producttest.Bench, quantity int64) []product.ComparedQuote {
	b.T.Helper()
	in := quote.CompareInput{Input: b.Project, Quantity: quantity}
	return backendtest.Do(b.Studio, b.Buyer, quote.Compare, in).Latest
}

func TestASampleFeeOrACorrectionKeepsTheRestOfTheQuote(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		b.RecordQuote("东莞一厂", product.Prices{MouldFee: "30000", UnitPrice: "20"})
		backendtest.Do(b.Studio, b.Buyer, quote.Record, product.QuoteInput{
			Input: b.Project, Factory: "宏达", Prices: product.Prices{MouldFee: "20000", UnitPrice: "16"},
			QuoteTerms: product.QuoteTerms{Payment: "定金 30%"}, Assets: []string{b.Picture(b.Buyer).ID},
		})
		b.WriteBrief(product.BriefSpec{Colors: "红"})
		backendtest.Do(b.Studio, b.Owner, brief.Confirm, b.Project)
		order := sample.CreateTaskInput{Input: b.Project, Factory: "宏达", Due: "2027-02-01", Quote: "800"}
		backendtest.Do(b.Studio, b.Buyer, sample.CreateTask, order)
		if best := compare(b, 3000)[0]; best.Factory != "宏达" || !best.Lowest || best.SampleFee != "800.00" || !best.Outdated {
			t.Errorf("after the order, the best is %+v", best)
		}

		got := b.RecordQuote("宏达", product.Prices{UnitPrice: "15.5"})
		want := product.Prices{SampleFee: "800.00", MouldFee: "20000.00", UnitPrice: "15.50"}
		if got.Prices != want || got.Payment != "定金 30%" || len(got.Files) != 1 || got.BriefVersion != 2 {
			t.Errorf("after the correction: %+v", got)
		}
		emptying := product.QuoteInput{Input: b.Project, Factory: "宏达", Clear: []string{"payment", "assets"}}
		backendtest.Do(b.Studio, b.Buyer, quote.Record, emptying)
		if got := b.RecordQuote("宏达", product.Prices{UnitPrice: "15.5"}); got.Prices != want || got.Payment != "" || len(got.Files) != 0 {
			t.Errorf("after emptying: %+v", got)
		}
		if first := b.Shown().Quotes[1]; first.Prices != (product.Prices{MouldFee: "20000.00", UnitPrice: "16.00"}) {
			t.Errorf("the first quote has become %+v", first)
		}
	})
}

func TestATierCountsUntilTheUnitPriceIsChanged(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		b.RecordQuote("义乌三厂", product.Prices{UnitPrice: "0.385"})
		backendtest.Do(b.Studio, b.Buyer, quote.Record, product.QuoteInput{
			Input: b.Project, Factory: "宏达", Prices: product.Prices{UnitPrice: "0.4"},
			QuoteTerms: product.QuoteTerms{PriceTiers: "1万个 3毛8"},
		})
		if best := compare(b, 5000)[0]; best.UnitPrice != "0.385" || best.Cost.Total != "1925.00" {
			t.Errorf("at 5000 the best is %+v at %+v", best, best.Cost)
		}
		if best := compare(b, 10_000)[0]; best.Factory != "宏达" || best.Cost.Total != "3800.00" {
			t.Errorf("at 10000 the best is %+v at %+v", best, best.Cost)
		}
		b.RecordQuote("宏达", product.Prices{UnitPrice: "0.35"})
		b.RecordQuote("宏达", product.Prices{SampleFee: "200"})
		if cost := compare(b, 10_000)[0].Cost; cost.Total != "3500.00" || !cost.TiersLeftOut {
			t.Errorf("after the new price it costs %+v", cost)
		}
	})
}

func TestTheLowestQuoteIsOneThatCouldBeOrdered(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		cheap := product.Prices{MouldFee: "100", UnitPrice: "5"}
		for factory, terms := range map[string]product.QuoteTerms{
			"过期厂": {ValidUntil: "2027-01-03"}, "大单厂": {MinimumOrder: "1.2 万件起"}, "分款厂": {MinimumOrder: "每款 1,000，共六千件"},
		} {
			in := product.QuoteInput{Input: b.Project, Factory: factory, Prices: cheap, QuoteTerms: terms}
			backendtest.Do(b.Studio, b.Buyer, quote.Record, in)
		}
		b.RecordQuote("漏报厂", product.Prices{UnitPrice: "4"})
		b.RecordQuote("免模厂", product.Prices{MouldFee: "0", UnitPrice: "21"})
		b.RecordQuote("东莞一厂", product.Prices{MouldFee: "9000", UnitPrice: "20"})
		for quantity, want := range map[int64]string{3000: "免模厂", 6000: "分款厂"} {
			for i, quote := range compare(b, quantity) {
				if quote.Lowest != (i == 0) || quote.Lowest != (quote.Factory == want) {
					t.Errorf("at %d, place %d goes to %+v", quantity, i+1, quote)
				}
			}
		}
	})
}

func TestAFactorysContactsAreKeptClearedAndHidden(t *testing.T) {
	producttest.Each(t, flow.Collecting, func(t *testing.T, b producttest.Bench) {
		first := product.Factory{Name: "ABC 玩具", Contact: "业务", Phone: "123"}
		backendtest.Do(b.Studio, b.Buyer, factory.Save, factory.SaveInput{Factory: first})
		change := factory.SaveInput{Factory: product.Factory{Name: "ａｂｃ玩具", Address: "东莞"}, Clear: []string{"phone"}}
		backendtest.Do(b.Studio, b.Buyer, factory.Save, change)
		producttest.Refused(b, b.Member, factory.Save, change, action.CodeForbidden, "权限")
		for reader, want := range map[*action.Actor]product.Factory{
			&b.Approver: {Name: "ABC 玩具", Contact: "业务", Address: "东莞"}, &b.Member: {Name: "ABC 玩具"},
		} {
			if got := backendtest.Do(b.Studio, *reader, factory.List, product.Paging{}).Items; len(got) != 1 || got[0].Factory != want {
				t.Errorf("%s sees %+v, want %+v", reader.Name, got, want)
			}
		}
	})
}

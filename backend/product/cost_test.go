package product

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/money"
)

func orderOf(typed string, setSize int64) Quantity {
	return BriefSpec{Quantity: typed}.Order(setSize)
}

func TestAQuantityIsANumberWithAUnit(t *testing.T) {
	// The pieces of a product that is one thing, and of a series of six.
	for typed, want := range map[string][2]int64{
		"首单 3000 套": {3000, 18000}, "3,000 只": {3000, 3000}, "首批 1.2 万件": {12000, 12000}, "三千套": {3000, 18000},
		"5000": {5000, 5000}, "3000盒": {3000, 3000}, "每款 500": {0, 3000}, "第一批 500 端盒": {500, 3000},
		"3000 套（36000 件）": {36000, 36000}, "3000套，每套12个": {36000, 36000}, "3000套×6": {18000, 18000},
		"": {}, "待定": {}, "0": {}, "2.5": {}, "6 款共 6000": {}, "3000-5000": {}, "3000 套（100 件）": {}, "9000万套": {90_000_000, 0},
	} {
		if got := [2]int64{orderOf(typed, 1).Pieces(), orderOf(typed, 6).Pieces()}; got != want {
			t.Errorf("%q is %v pieces, want %v", typed, got, want)
		}
	}
}

func TestTiersAndTheMinimumOrderCountInTheCost(t *testing.T) {
	for _, c := range []struct {
		order, minimum, tiers string
		total                 money.Yuan
		basis                 string
	}{
		{order: "首单 3000 套", total: "296400.00"},
		{order: "3000 件", total: "119400.00"},
		{order: "3000 套", tiers: "1万件 11 元；2万件 10 元", total: "282000.00", basis: "按阶梯价 ¥11 算"},
		{order: "3000 套", tiers: "3000套以上10块5一个，5000套 10", total: "273000.00", basis: "按阶梯价 ¥10.50 算"},
		{order: "600", tiers: "100个 13，500个 12，1000个 11", total: "91200.00", basis: "按阶梯价 ¥12 算"},
		{order: "3000", tiers: "1000-2999: 13\n3000-4999: 12", total: "120000.00", basis: "按阶梯价 ¥12 算"},
		{order: "3000", tiers: "5000以下 13, 2000以下 14, 5000以上 11", total: "123000.00", basis: "按阶梯价 ¥13 算"},
		{order: "5000", tiers: "12元/3000个，0.385元/5000个", total: "85925.00", basis: "按阶梯价 ¥0.385 算"},
		{order: "3000", tiers: "超过3000个 11", total: "119400.00"},
		{order: "3000", tiers: "3000 以上打 95 折", total: "119400.00", basis: "没有套用阶梯价，按单价 ¥11.80 算"},
		{order: "3000", tiers: "1000 套，每套 66 元", total: "119400.00", basis: "没有套用阶梯价，按单价 ¥11.80 算"},
		{order: "3000", minimum: "每款 1,000", total: "154800.00", basis: "不够起订量，按 6000 件算"},
		{order: "3000", minimum: "1000 套起", tiers: "5000 件 11", total: "150000.00", basis: "不够起订量，按 6000 件算；按阶梯价 ¥11 算"},
		{order: "3000", minimum: "货值 5 万元", total: "119400.00"},
	} {
		quote := Quote{
			Prices:     Prices{MouldFee: "84000.00", UnitPrice: "11.80"},
			QuoteTerms: QuoteTerms{MinimumOrder: c.minimum, PriceTiers: c.tiers},
		}
		if got := quote.CostAt(orderOf(c.order, 6)); got.Total != c.total || got.Basis() != c.basis {
			t.Errorf("%+v: got %s, %s", c, got.Total, got.Basis())
		}
	}
}

func TestTiersAloneArePricesFromTheFirstOne(t *testing.T) {
	quote := Quote{QuoteTerms: QuoteTerms{PriceTiers: "5000 个 0.385；1万个 0.35"}}
	order := orderOf("3000", 1)
	if got := quote.CostAt(order); got.Total != "1925.00" || got.PerPiece != "0.385" || !quote.Short(order) {
		t.Errorf("got %+v", got)
	}
}

func TestACostIsSetAgainstATargetThatIsOnePrice(t *testing.T) {
	cost := Quote{Prices: Prices{MouldFee: "84000.00", UnitPrice: "11.80"}}.CostAt(orderOf("3000 套", 6))
	for target, want := range map[string]string{
		"15 元以内": "每件超出目标 ¥1.47", "15-18/个": "每件比目标低 ¥1.53", "每套 90": "每件超出目标 ¥1.47", "十八块一个": "每件比目标低 ¥1.53",
		"11块8，不含模具": "正好是目标成本", "": "", "越低越好": "", "总共 30 万": "", "零售价的 25%": "", "大的 15，小的 9": "",
	} {
		var got string
		if margin := cost.Against(target); margin != nil {
			got = margin.Label()
		}
		if got != want {
			t.Errorf("against %q: got %q, want %q", target, got, want)
		}
	}
}

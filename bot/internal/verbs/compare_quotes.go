package verbs

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  quote.Compare.Definition,
		Topic:   "工厂",
		Says:    []string{"月兔哪家最便宜"},
		Common:  true,
		About:   dialog.OneProject,
		Private: true,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if len(s.Project.Quotes) == 0 && !s.Words.Holds(intent.Project) {
				s.Unlikely()
			}
			return one(s.Request(nil))
		},
		Answer: compareQuotes,
	})
}

var inSets = pattern(`{数}_(套)`)

func compareQuotes(s *dialog.Scene, v *view.View) error {
	s.Private = true
	in := quote.CompareInput{Input: product.Input{Project: s.Project.ID}}
	if quantity := s.Words.First(intent.Number).Number; quantity >= 100 {
		in.Quantity = int64(quantity)
		in.Unit = product.Unit(s.Words.Find(inSets).String())
	}
	found, err := records.Read(s.Reader, quote.Compare, in)
	if err != nil {
		return err
	}
	v.Title = s.Project.Label() + " · 报价"
	asked := s.Words.All(intent.Factory)
	var lines []string
	for _, quote := range found.Latest {
		line := quote.Factory + "：" + describeQuote(quote)
		if len(asked) == 1 && asked[0].Means(quote.Factory) {
			v.Text = line
		}
		if quote.Lowest && v.Text == "" && len(found.Latest) > 1 && quote.Cost != nil {
			v.Text = fmt.Sprintf("按 %s算，%s最低：连模具摊下来每件 %s。", quote.Cost.Order.Label(), quote.Factory, quote.Cost.PerPiece.Label())
		}
		lines = append(lines, line)
	}
	v.Text = cmp.Or(view.Lines(append([]string{v.Text}, lines...)...), "还没有报价。")
	v.AddField("目标成本", found.TargetCost)
	return present.Page(s.Reader, v, link.Quotes, s.Project.ID)
}

func describeQuote(quote product.ComparedQuote) string {
	var parts []string
	for _, line := range quote.Labels() {
		if line.Value != "" {
			parts = append(parts, line.Label+" "+line.Value)
		}
	}
	add := func(holds bool, text string) {
		if holds {
			parts = append(parts, text)
		}
	}
	add(quote.MinimumOrder != "", "起订 "+quote.MinimumOrder)
	if quote.Cost != nil {
		parts = append(parts, "合计 "+quote.Cost.Total.Label(), "每件 "+quote.Cost.PerPiece.Label())
		add(quote.Cost.Tiered || quote.Cost.TiersLeftOut, quote.Cost.Basis())
	}
	add(quote.Expired, "已过期")
	add(quote.LacksMouldFee, "没报模具费")
	add(quote.NeedsLargerOrder, "不够起订量")
	return strings.Join(parts, "，")
}

package verbs

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: factory.List.Definition,
		Topic:  "工厂",
		Says:   []string{"东莞一厂的电话多少"},
		About:  dialog.AnyProject,
		Answer: func(s *dialog.Scene, v *view.View) error {
			s.Private = s.Private || s.Speaker.SeesPrices()
			asked := s.Words.All(intent.Factory)
			var lines []string
			for _, factory := range s.Names.Factories {
				named := slices.ContainsFunc(asked, func(v intent.Value) bool { return v.Means(factory.Name) })
				onProject := slices.ContainsFunc(s.Project.Tasks, func(t product.SampleTask) bool { return t.Factory.Name == factory.Name })
				if named || len(asked) == 0 && (onProject || s.Project.ID == "" && !factory.Archived) {
					lines = append(lines, describeFactory(factory))
				}
			}
			v.Text = cmp.Or(view.Lines(view.Head(lines, maxFactories)...), "没有找到这样的工厂。")
			switch {
			case !s.Speaker.SeesPrices():
				v.Note = "联系方式只有采购、审批人和主管能看。"
			case len(lines) > maxFactories:
				v.Note = fmt.Sprintf("一共 %d 家，请带上名字再问。", len(lines))
			case len(lines) == 1 && !strings.Contains(lines[0], "，"):
				v.Text += "：还没有记联系方式。"
			}
			return nil
		},
	})
}

const maxFactories = 20

func describeFactory(f product.FactoryEntry) string {
	line := view.Join("，", f.Name, f.Contact, f.Phone, f.Address)
	if f.BreakFrom != "" {
		line += "，" + product.SpanInWords(f.BreakFrom, f.BreakUntil) + " 放假"
	}
	return line
}

package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: factory.UpdateShortNames.Definition,
		Topic:  "工厂",
		Says:   []string{"东莞一厂简称老陈厂"},
		Done:   "简称已保存",
		Cue:    pattern(`简称|别名|小名|也叫|又叫|就是指`),
		Manner: intent.Told | intent.Dictated,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			field := "add"
			if s.Words.Has(dropsName) {
				field = "remove"
			}
			return onFactory(s, view.Input{field: view.Union([]string{nameIn(s.Words, shortName)})})
		},
	})
}

var (
	shortName = pattern(`(?:简称|别名|小名|也叫|又叫)[ ,]*(?:就?[叫是为:]|[设改定][成为])?_([^ ,;。]+?)_(?:[吧呗]|[去删]掉|[ ,;。!]|$)`)
	dropsName = pattern(`[去删]掉|删除`)
)

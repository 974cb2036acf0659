package verbs

import (
	"cmp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: factory.Merge.Definition,
		Topic:  "工厂",
		Says:   []string{"把东莞厂合并到东莞一厂"},
		Cue:    pattern(`合并|并[到入进给]|合[到成]|同一[家个]|是一家`),
		Manner: intent.Told,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			var names []string
			for _, named := range s.Words.All(intent.Factory) {
				names = view.Union(names, []string{cmp.Or(named.Text, named.Typed)})
			}
			if len(names) != 2 {
				return nil, action.Invalid("请用全名说出两家工厂，比如「把宏达厂合并到宏达玩具」。后一家会保留。")
			}
			if kept := s.Words.Find(keptFactory).First(intent.Factory); kept.Text == names[0] {
				slices.Reverse(names)
			}
			return one(s.Request(view.Input{"from": names[0], "into": names[1]}))
		},
	})
}

var keptFactory = pattern(`(?:保留|留下?|统一[叫用成]|都[算归叫])_({工厂})`)

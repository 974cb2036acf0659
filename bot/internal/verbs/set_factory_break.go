package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: factory.SetBreak.Definition,
		Topic:  "工厂",
		Says:   []string{"东莞一厂 1月28日 到 2月20日 放假"},
		Done:   "已记下工厂的假期",
		Cue:    pattern(`不放假了|放年?假|假期|休[假息]|停工|歇业|放到|休到`),
		Manner: intent.Dated | intent.Told,
		Asks:   map[string]string{"from": "从哪天开始放假？"},
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if s.Words.Has(noBreak) {
				return onFactory(s, view.Input{"clear": true})
			}
			days := spanIn(s)
			if days["until"] == nil || s.Words.Holds(intent.Project) {
				s.Doubt()
			}
			return onFactory(s, days)
		},
	})
}

var noBreak = pattern(`不放假|(?:取消|去掉|删掉).*假`)

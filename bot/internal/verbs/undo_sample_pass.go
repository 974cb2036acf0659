package verbs

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  sample.UndoPass.Definition,
		Topic:   "打样",
		Says:    []string{"撤回月兔这轮样品的通过"},
		Done:    "已撤销通过",
		About:   dialog.OneProject,
		Figures: true,
		Cue:     pattern(`撤[销回掉]?|收回|取消|不算|改回|退回`),
		Manner:  intent.Told,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			passed := func(r product.Round) bool { return r.Status == product.Passed || len(r.Figures.Passed()) > 0 }
			if !slices.ContainsFunc(s.Project.OpenTasks(), func(t product.SampleTask) bool { return slices.ContainsFunc(t.Rounds, passed) }) {
				s.Unlikely()
			}
			return one(onTask(s, view.Input{"figures": figuresIn(s, s.Words)}))
		},
	})
}

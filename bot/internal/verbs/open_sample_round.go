package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  sample.OpenRound.Definition,
		Topic:   "打样",
		Says:    []string{"月兔再打一轮产前样，下周三要"},
		Done:    "已开始新一轮",
		About:   dialog.OneProject,
		Figures: true,
		Cue:     pattern(`[再加补追][打做出来开]?一?[轮版次个]|下一?轮|新一?轮|再[打做]|[二三复]样|产前样|色板|包装样`),
		Manner:  intent.Dated,
		Implies: []*action.Definition{sample.CreateTask.Definition, sample.Update.Definition, factory.PromiseDate.Definition},
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			expectRound(s, product.Passed)
			return one(onTask(s, view.Input{"type": sampleTypeIn(s, s.Words), "due": dayToCome(s, ""), "figures": figuresIn(s, s.Words)}))
		},
	})
}

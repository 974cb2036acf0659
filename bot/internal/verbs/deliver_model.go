package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:   modeling.Deliver.Definition,
		Topic:    "建模",
		Says:     []string{"月兔的模型建好了，交付第一版"},
		Done:     "已交付模型",
		About:    dialog.OneProject,
		Figures:  true,
		Cue:      pattern(`(?:模型|建模|3d)(?:文件)?[^ ,;]{0,3}[好完]了?|交付|[提上]?[交传][一下]*(?:模型|稿)?|模型文件|渲染图|stl|obj`),
		Manner:   intent.Told,
		Attaches: true,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			req := s.Request(view.Input{"text": s.Rest(), "figure": figureIn(s)})
			if len(s.Given.Assets()) > 0 {
				s.Evident()
			}
			return one(req.Spending(s.Given.Assets()))
		},
	})
}

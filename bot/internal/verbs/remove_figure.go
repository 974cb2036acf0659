package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/figure"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  figure.Remove.Definition,
		Topic:   "系列",
		Says:    []string{"去掉鼓手这一款"},
		About:   dialog.OneProject,
		Cue:     pattern(`[去删拿砍撤]掉|删除|删了|砍了|不[做要出]了|取消`),
		Figures: true,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if len(figuresIn(s, s.Words)) == 0 {
				s.Unlikely()
			}
			return forEachFigure(s, s.Request(nil)), nil
		},
	})
}

package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: sample.Keep.Definition,
		Topic:  "打样",
		Says:   []string{"这轮样品沿用到新版需求单，只改了错别字"},
		Done:   "已沿用到新版",
		About:  dialog.OneProject,
		Cue:    pattern(`(?:这轮)?(?:样品?)?(?:沿用到?|照[样旧]算|继续算|[仍依]然[有算]|还[有算]|不用重[打做]|算到)[数效]?(?:新版)?(?:需求单?)?`),
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if s.Project.Brief().Version < 2 {
				s.Unlikely()
			}
			return one(onTask(s, view.Input{"reason": reason(s)}))
		},
	})
}

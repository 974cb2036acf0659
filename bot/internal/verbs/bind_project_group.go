package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: project.BindGroup.Definition,
		Topic:  "项目",
		Says:   []string{"把这个群绑定到 P-12"},
		Done:   "已绑定本群",
		About:  dialog.OneProject,
		Cue:    pattern(`绑|关联|这个群|本群`),
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if s.Words.Has(unbinds) {
				req := s.Request(nil)
				req.Title = "解除群绑定"
				return one(req)
			} else if s.GroupID == "" {
				return nil, action.Invalid("请把我拉进要绑定的群，在群里 @ 我再说一遍。")
			}
			return one(s.Request(view.Input{"chat": s.GroupID}))
		},
	})
}

var unbinds = pattern(`解绑|解除|取消`)

package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: brief.Discard.Definition,
		Topic:  "建模",
		Says:   []string{"放弃需求单的草稿"},
		About:  dialog.OneProject,
		Cue:    pattern(`放弃|作废|不要了|删|丢|扔|撤|还原|退回|用回|不改了`),
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if s.Project.Brief().Confirmed {
				s.Unlikely()
			}
			return one(s.Request(nil))
		},
	})
}

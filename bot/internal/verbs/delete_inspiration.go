package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: inspiration.Delete.Definition,
		Topic:  "灵感",
		Says:   []string{"删掉 I-3 这条灵感"},
		Cue:    pattern(`删|移除|去掉|清掉|干掉|delete`),
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			return one(s.Request(view.Input{"inspiration": inspirationIn(s, s.Words)}))
		},
	})
}

package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: factory.Archive.Definition,
		Topic:  "工厂",
		Says:   []string{"把东莞一厂归档"},
		Done:   "工厂已归档",
		Cue:    pattern(`归档|停用|不再?合作|拉黑|封存`),
		Manner: intent.Told,
		Fill:   func(s *dialog.Scene) ([]view.Request, error) { return onFactory(s, nil) },
	})
}

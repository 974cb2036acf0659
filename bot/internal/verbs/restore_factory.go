package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: factory.Restore.Definition,
		Topic:  "工厂",
		Says:   []string{"恢复和东莞一厂的合作"},
		Done:   "工厂已恢复",
		Cue:    pattern(`恢复|取消归档|重新(?:启用|合作)|启用|移出归档`),
		Fill:   func(s *dialog.Scene) ([]view.Request, error) { return onFactory(s, nil) },
	})
}

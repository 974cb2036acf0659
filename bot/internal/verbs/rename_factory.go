package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: factory.Rename.Definition,
		Topic:  "工厂",
		Says:   []string{"东莞一厂改名叫宏远玩具"},
		Done:   "工厂已改名",
		Cue:    pattern(`改个?名|更名|改叫|重命名|名[字称]`),
		Manner: intent.Told,
		Asks:   map[string]string{"name": "改成什么名字？"},
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			return onFactory(s, view.Input{"name": nameIn(s.Words, renamed)})
		},
	})
}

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
		Action:  factory.Ship.Definition,
		Topic:   "工厂",
		Says:    []string{"月兔的样品寄出了，顺丰 SF1234567890"},
		Done:    "已代录快递单号",
		About:   dialog.OneProject,
		Cue:     pattern(`[寄发][出了货走]|已[寄发]|单号|运单|{单号}|shipped`),
		Manner:  intent.Told | intent.Dated | intent.Dictated,
		Relayed: true,
		Implies: []*action.Definition{sample.Update.Definition, factory.PromiseDate.Definition, sample.Receive.Definition},
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			expectRound(s, product.Making)
			tracking := trackingIn(s.Words)
			if tracking != "" {
				s.Evident()
			}
			return one(onTask(s, view.Input{"tracking": tracking}))
		},
	})
}

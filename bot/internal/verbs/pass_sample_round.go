package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  sample.Pass.Definition,
		Topic:   "打样",
		Says:    []string{"这轮样品通过"},
		Common:  true,
		Intent:  "pass_sample",
		Done:    "样品已通过",
		About:   dialog.OneProject,
		Cue:     pattern(`通过|过了|[给算就能以]过|过吧|(?:^| )过(?:$| )|冇问题|过关|合格|放行|[签封][样板版]|验收|没问题|没毛病|可以了|ok|pass|approve`),
		Implies: []*action.Definition{sample.Receive.Definition, sample.OpenRound.Definition, sample.Update.Definition},
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			expectRound(s, product.Making, product.Received)
			return one(onTask(s, verdictFields(s)))
		},
	})
}

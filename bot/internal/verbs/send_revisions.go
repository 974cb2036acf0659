package verbs

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: revision.Send.Definition,
		Topic:  "意见",
		Says:   []string{"把意见发给工厂"},
		Done:   "意见已发给工厂",
		About:  dialog.OneProject,
		Cue:    pattern(`[发转传丢甩推交][给过出到]|同步|已发|发了|通知|告诉|发_(?:{工厂}|工?厂)|send`),
		Manner: intent.Told,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if !slices.ContainsFunc(s.Project.OpenRevisions(), func(r product.Revision) bool { return r.SentAt.IsZero() }) {
				s.Unlikely()
			}
			return one(onTask(s, nil))
		},
	})
}

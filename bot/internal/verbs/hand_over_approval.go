package verbs

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: approval.HandOver.Definition,
		Topic:  "审批",
		Says:   []string{"月兔的审批转给主管来批"},
		Done:   "审批已转交",
		About:  dialog.OneProject,
		Cue:    pattern(`[转交改换]给?|让|代|替|委托`),
		Manner: intent.Staffed | intent.Told | intent.Dated,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			return one(s.Request(view.Input{"to": cmp.Or(view.Tail(peopleIn(s, s.Words), 1)...)}))
		},
	})
}

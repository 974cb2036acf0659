package verbs

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/product/signoff"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: signoff.HandOver.Definition,
		Topic:  "签核",
		Says:   []string{"月兔的开模签核转给小唐"},
		Done:   "签核已转交",
		About:  dialog.OneProject,
		Cue:    pattern(`[转交改换]给?|让|代|替|委托`),
		Manner: intent.Staffed | intent.Told | intent.Dated,
		Asks:   whichSignOff,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			return onSignOff(s, view.Input{"to": cmp.Or(view.Tail(peopleIn(s, s.Words), 1)...)})
		},
	})
}

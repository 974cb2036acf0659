package verbs

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/handover"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  handover.Transfer.Definition,
		Topic:   "管理",
		Says:    []string{"把我的工作都交接给设计师"},
		Cue:     pattern(`交接|[移转]交|[交转划]给|接手|接管|过给|都给|hand over`),
		Manner:  intent.Staffed | intent.Told | intent.Dated,
		Private: true,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if s.Words.Holds(intent.Project) {
				s.Unlikely()
			}
			before, after := s.Words.Cut(s.Verb.Cue)
			from := cmp.Or(peopleIn(s, before)...)
			to := cmp.Or(peopleIn(s, after)...)
			if people := peopleIn(s, before); to == "" && len(people) > 0 { // 甲走了，乙接手.
				to = people[len(people)-1]
				from = cmp.Or(people[:len(people)-1]...)
			} else if s.Words.Has(takesOver) {
				from, to = to, from
			}
			if from == "" && s.Words.Has(speaker) {
				from = action.KindUser.Code(s.Speaker.UserID)
			}
			return one(s.Request(view.Input{"from": from, "to": to}))
		},
	})
}

var (
	takesOver = pattern(`接[手管]_{人}`)
	speaker   = pattern(`我`)
)

package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  approval.Approve.Definition,
		Topic:   "审批",
		Says:    []string{"审批通过"},
		Common:  true,
		Intent:  "approve",
		About:   dialog.OneProject,
		Cue:     pattern(`(?:审批|终审)?(?:通过|批[了准掉]|同意|准了|核准|照准|签[了字批]|过了|可以了?|没问题|ok|放行|approved?)(?:量产|上市|投产)?|^_[批准过行]`),
		Implies: complaints,
		Fill:    func(s *dialog.Scene) ([]view.Request, error) { return one(s.Request(view.Input{"comment": s.Rest()})) },
	})
}

package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  modeling.Reject.Definition,
		Topic:   "建模",
		Says:    []string{"月兔的模型退回，头身比不对"},
		Done:    "模型已退回",
		About:   dialog.OneProject,
		Figures: true,
		Cue:     pattern(`(?:模型|3d)?(?:验收)?(?:[退打驳]回去?|不通过|不过|不合格|不能收|不收|过不了|不行)(?:给?{人})?(?:重[做建改]|修改|再改)?|(?:让{人})?(?:重[做建雕]|返工)|reject`),
		Manner:  intent.Dated,
		Implies: complaints,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			expectDelivery(s)
			return forEachFigure(s, s.Request(view.Input{"reason": reason(s), "due": dayToCome(s, "")})), nil
		},
	})
}

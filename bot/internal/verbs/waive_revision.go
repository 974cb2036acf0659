package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  revision.Waive.Definition,
		Topic:   "意见",
		Says:    []string{"F-2 让步接收，不影响使用"},
		Done:    "已让步接收",
		About:   dialog.OneRevision,
		Cue:     pattern(`让步(?:接[收受])?|特采|豁免|放过|放行|就这样吧?|不用?改了|别改了|不追了|不纠结了?|认了|忍了|算了|将就|waive`),
		Implies: complaints,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			return onRevisions(s, view.Input{"reason": remarkOn(s)})
		},
	})
}

package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  revision.Reopen.Definition,
		Topic:   "意见",
		Says:    []string{"F-1 没改好，重新打开"},
		Done:    "意见已重新打开",
		About:   dialog.OneRevision,
		Cue:     pattern(`还?没有?[改修][好到对]?位?|没解决|重新?打?开|还是|依然|仍然|照旧|老样子|又[出有]|不到位|白改|reopen`),
		Implies: []*action.Definition{revision.Record.Definition},
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			return onRevisions(s, view.Input{"reason": remarkOn(s)})
		},
	})
}

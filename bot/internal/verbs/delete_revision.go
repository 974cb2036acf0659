package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: revision.Delete.Definition,
		Topic:  "意见",
		Says:   []string{"删掉 F-3 这条意见"},
		About:  dialog.OneRevision,
		Cue:    pattern(`删|去掉|撤|作废|移除|拿掉|不要了|delete`),
		Fill:   func(s *dialog.Scene) ([]view.Request, error) { return onRevisions(s, nil) },
	})
}

package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:   revision.Pin.Definition,
		Topic:    "意见",
		Says:     []string{"这张照片补到 F-1 上"},
		Done:     "已补上照片",
		About:    dialog.OneRevision,
		Cue:      pattern(`[补加贴挂附放配传]|照片|图`),
		Attaches: true,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			requests, err := onRevisions(s, nil)
			for i, req := range requests {
				requests[i] = withFiles(s, req, s.Given.Assets())
			}
			return requests, err
		},
	})
}

package verbs

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: revision.Edit.Definition,
		Topic:  "意见",
		Says:   []string{"F-1 改成建议，不是必改"},
		Done:   "意见已修改",
		About:  dialog.OneRevision,
		Cue:    pattern(`[改换降升调设标][成为级]|必改|建议|写错|措辞|描述|内容|应该是`),
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if text := s.Words.Find(rewords).Trim(); len(text) > 4 || len(text) > 0 && blockingIn(text) == nil {
				s.Doubt()
				return onRevisions(s, view.Input{"text": cmp.Or(text.First(intent.Quotation).Text, text.String())})
			}
			blocking := blockingIn(s.Words.Find(rewords))
			if blocking == nil {
				blocking = blockingIn(s.Words)
			}
			return onRevisions(s, view.Input{"blocking": blocking})
		},
		Prepare: needAny("text", "blocking"),
	})
}

var rewords = pattern(`(?:[改换降升调设标写][成为]|应该是)[ :]*([^,;]+)`)

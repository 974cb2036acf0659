package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: revision.Resolve.Definition,
		Topic:  "意见",
		Says:   []string{"F-1 改好了"},
		Common: true,
		Done:   "意见已改好",
		About:  dialog.OneRevision,
		Cue:    pattern(`[改修弄调处理做]{1,2}(?:好|完|到位|对|过来)|解决|搞定|已改|改了|关[掉闭了]|[销消勾划][掉了项]|好了|没问题|没毛病|可以了|过了|ok|close`),
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if s.Words.Has(factorySays) {
				s.Unlikely()
			}
			return onRevisions(s, nil)
		},
	})
}

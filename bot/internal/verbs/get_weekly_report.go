package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: board.GetWeek.Definition,
		Topic:  "日常",
		Says:   []string{"上周小结"},
		Answer: func(s *dialog.Scene, v *view.View) error {
			return present.Week(s.Reader, v, board.WeekInput{ThisWeek: s.Words.Has(thisWeek)})
		},
	})
}

package verbs

import (
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Name:   "sort_inspirations",
		Title:  "查看待筛选的灵感",
		Action: inspiration.Search.Definition,
		Topic:  "灵感",
		Says:   []string{"我要筛选灵感"},
		Intent: "review_inspirations",
		Answer: func(s *dialog.Scene, v *view.View) error {
			in := inspiration.SearchInput{Verdict: inspiration.Undecided, Limit: present.MaxLines}
			found, err := records.Read(s.Reader, inspiration.Search, in)
			if err != nil {
				return err
			}
			v.Text = fmt.Sprintf("有 %d 条灵感还没有筛选。", found.Total)
			return present.Matches(s.Reader, v, found)
		},
	})
}

package verbs

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/signoff"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: signoff.GetReview.Definition,
		Topic:  "签核",
		Says:   []string{"月兔还差哪些签核"},
		Intent: "project_status",
		About:  dialog.OneProject,
		Answer: func(s *dialog.Scene, v *view.View) error {
			v.Title = s.Project.Label() + " · 签核"
			var lines []string
			for _, state := range s.Project.SignOffs {
				lines = append(lines, state.Kind.Label()+state.Label())
				if state.Current != nil {
					present.SignOff(v, *state.Current)
				}
			}
			v.Text = cmp.Or(view.Join("，", lines...), "这个项目不要求签核，也没有申请过") + "。"
			return present.Page(s.Reader, v, link.SignOffs, s.Project.ID)
		},
	})
}

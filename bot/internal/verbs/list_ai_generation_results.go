package verbs

import (
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: concept.List.Definition,
		Topic:  "方案",
		Says:   []string{"看看月兔的方案图"},
		Intent: "review_images",
		About:  dialog.OneProject,
		Answer: func(s *dialog.Scene, v *view.View) error {
			p := s.Project
			v.Title = p.Label() + " · 方案图"
			v.Text = fmt.Sprintf("一共 %d 张方案图，%d 张还没有淘汰。", len(p.Concepts), len(p.Candidates()))
			if selected := p.Selected(); selected.ID != "" {
				v.Text += fmt.Sprintf("选定的是第 %d 张。", selected.Number)
			}
			for _, task := range view.Tail(p.Generations, 1) {
				v.Note = "最近一次出图：" + view.Join("，", task.Status.Label(), task.Failure)
			}
			err := present.Project(s.Reader, v, p, link.ImageReview)
			v.Fields = nil
			present.Concepts(v, p)
			return err
		},
	})
}

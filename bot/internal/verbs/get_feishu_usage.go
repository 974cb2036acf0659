package verbs

import (
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Title:   "管理与用量",
		Action:  notice.GetUsage.Definition,
		Topic:   "管理",
		Says:    []string{"给我管理页的链接"},
		Private: true,
		Answer: func(s *dialog.Scene, v *view.View) error {
			usage, err := notice.GetUsage.Run(s, s.Runner, s.AsSpeaker(), struct{}{})
			if err != nil {
				return err
			}
			failed, err := records.Read(s.Reader, notice.List, notice.ListInput{Status: notice.Failed})
			if err != nil {
				return err
			}
			v.Text = usage.Summary
			if len(failed.Items) > 0 {
				v.Text += fmt.Sprintf("\n有 %d 条通知没有送达，原因请看管理页。", len(failed.Items))
			}
			return present.Page(s.Reader, v, link.Admin, "")
		},
	})
}

package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Name:   "export_projects",
		Title:  "导出",
		Action: board.List.Definition,
		Topic:  "查看",
		Says:   []string{"导出项目表"},
		About:  dialog.AnyProject,
		Answer: func(s *dialog.Scene, v *view.View) error {
			open, err := present.PageButton(s.Reader, link.ProgressBoard, s.Project.ID)
			download := view.Button{Label: "下载项目表（xlsx）", URL: open.URL + "/export", Primary: true}
			v.Text = "点下面的按钮下载。表里只有你有权看的项目。"
			if s.Project.ID != "" {
				download.Label = "下载全部资料（zip）"
				v.Title = s.Project.Label() + " · 导出"
				v.Text = "点下面的按钮下载。里面只有你有权看的内容。"
			}
			v.Buttons = []view.Button{download, open}
			return err
		},
	})
}

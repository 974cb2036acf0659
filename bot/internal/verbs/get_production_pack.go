package verbs

import (
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: factory.GetPack.Definition,
		Topic:  "审批",
		Says:   []string{"给我月兔的签样资料"},
		About:  dialog.OneProject,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if s.Project.Stage != flow.Approved && !s.Words.Holds(intent.Project) {
				s.Unlikely()
			}
			return one(s.Request(nil))
		},
		Answer: func(s *dialog.Scene, v *view.View) error {
			pack, err := records.Read(s.Reader, factory.GetPack, product.Input{Project: s.Project.ID})
			if err != nil {
				return err
			}
			v.Title = s.Project.Label() + " · 签样资料"
			v.Text = fmt.Sprintf("里面有 %s 的签样、需求单、%s和 %d 条让步接收，没有价格和内部备注。", pack.Factory, pack.Kind.Reword("模型文件"), len(pack.Flaws))
			open, err := present.PageButton(s.Reader, link.ApprovalReview, s.Project.ID)
			v.Buttons = []view.Button{
				{Label: "下载资料包（zip）", URL: open.URL + "/export", Primary: true}, {Label: "查看或打印", URL: open.URL + "?view=pack"},
			}
			return err
		},
	})
}

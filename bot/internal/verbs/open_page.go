package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Name:   "open_page",
		Title:  "打开页面",
		Action: link.Create.Definition,
		Topic:  "查看",
		Says:   []string{"给我月兔需求单的链接"},
		About:  dialog.AnyProject,
		Answer: openPage,
	})
}

var pageNames = []struct {
	page  link.Page
	words intent.Pattern
}{
	{link.ModelBrief, pattern(`需求|建模|模型|3d|三维`)},
	{link.Quotes, pattern(`报价|比价|付款`)},
	{link.SignOffs, pattern(`签核`)},
	{link.ApprovalReview, pattern(`审批`)},
	{link.SampleFeedback, pattern(`反馈|样品|意见|打样|标注`)},
	{link.ImageReview, pattern(`方案|选图|ai`)},
	{link.InspirationCapture, pattern(`采集`)},
	{link.InspirationReview, pattern(`灵感`)},
	{link.ProgressBoard, pattern(`看板|进度`)},
}

func openPage(s *dialog.Scene, v *view.View) error {
	var page link.Page
	for _, name := range pageNames {
		if page == "" && s.Words.Has(name.words) {
			page = name.page
		}
	}
	project := s.Project.ID
	ofStudio := page == link.InspirationCapture || page == link.InspirationReview || page == link.ProgressBoard
	if project == "" && !ofStudio && records.Is(action.KindProject, s.InHand) {
		project = s.InHand
	}
	if project == "" {
		if !ofStudio {
			page = link.ProgressBoard
		}
		return present.Page(s.Reader, v, page, "")
	}
	p, err := s.Reader.Project(project)
	if err != nil {
		return err
	}
	v.Title = p.Label()
	v.Text = "链接可以转给同事，各人只看到自己有权看的。"
	return present.Project(s.Reader, v, p, page)
}

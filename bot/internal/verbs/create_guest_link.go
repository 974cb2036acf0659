package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Title:   "生成工厂链接",
		Action:  invitation.CreateLink.Definition,
		Also:    []*action.Definition{invitation.ListLinks.Definition},
		Topic:   "工厂",
		Says:    []string{"给月兔生成工厂链接"},
		Done:    "工厂链接",
		About:   dialog.OneProject,
		Cue:     pattern(linkWords),
		Private: true,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			req := onTask(s, nil)
			if s.Words.Has(reissues) {
				req = req.With("reissue", true)
			}
			if s.Project.Stage == flow.Modeling || s.Words.Has(forModeler) || s.Words.Has(forLicensor) {
				s.Unlikely()
			}
			if !s.Words.Has(forOutside) {
				s.Doubt()
			}
			return one(req)
		},
		Report: reportLink,
	})
}

var forOutside = pattern(`厂|{工厂}|外链|外部|访客|供应商|guest`)

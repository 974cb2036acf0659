package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: approval.GetReview.Definition,
		Topic:  "审批",
		Says:   []string{"看看月兔的审批材料"},
		Intent: "project_status",
		About:  dialog.OneProject,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if len(s.Project.Approvals) == 0 {
				s.Unlikely()
			}
			return one(s.Request(nil))
		},
		Answer: answerStatus,
	})
}

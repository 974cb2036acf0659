package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
)

func init() {
	register(dialog.Verb{
		Action: draft.ApprovalSummary.Definition,
		Topic:  "起草",
		Says:   []string{"写个审批摘要"},
		About:  dialog.OneProject,
		Cue:    pattern(`摘要|总结|小结|概括|说明|汇总`),
	})
}

package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
)

func init() {
	register(dialog.Verb{
		Action:  approval.Reject.Definition,
		Topic:   "审批",
		Says:    []string{"驳回，退回建模，头身比不对"},
		Intent:  "reject_approval",
		About:   dialog.OneProject,
		Cue:     pattern(goesBack + `|(?:审批|终审)?(?:不批准?|不同意|不通过|不能[批过]|[批过]不了|否[决了掉]|拒[绝了]|驳了|reject)`),
		Implies: append([]*action.Definition{project.Return.Definition, sample.Reject.Definition}, complaints...),
		Fill:    fillGoingBack,
	})
}

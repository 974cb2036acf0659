package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
)

func init() {
	register(dialog.Verb{
		Action:  approval.Withdraw.Definition,
		Topic:   "审批",
		Says:    []string{"撤回月兔的审批"},
		Done:    "审批已撤回",
		About:   dialog.OneProject,
		Cue:     pattern(`(?:审批)?(?:撤[回销下了掉]?|收回|取消|拿回|抽回|先别[批审]|withdraw)来?(?:审批)?`),
		Implies: complaints,
		Fill:    withReason,
	})
}

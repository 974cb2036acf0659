package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: approval.Submit.Definition,
		Topic:  "审批",
		Says:   []string{"提交最终审批"},
		Common: true,
		Intent: "submit_approval",
		About:  dialog.OneProject,
		Cue: pattern(`(?:提交|[提送报走交上]|发起|申请)个?一?下?(?:给?{人}|给?老板)?(?:最终)?(?:[审省神]批|终审|审核|[审批]|流程)|提交|
			[给让请找交递](?:{人}|老板)[^ ,;]{0,2}[审批签]批?字?|submit`),
		Manner: intent.Staffed,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			expectRound(s, product.Passed)
			return one(onTask(s, view.Input{"note": s.Words.Find(toApprover).Trim().String()}))
		},
	})
}

var toApprover = pattern(`(?:备注|说明|附言|附一?句|附上|注明|留言)(?:写|一下|上)*[ :,]*(.+)`)

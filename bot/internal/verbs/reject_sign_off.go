package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/signoff"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  signoff.Reject.Definition,
		Topic:   "签核",
		Says:    []string{"驳回月兔的开模签核，价格太高"},
		About:   dialog.OneProject,
		Cue:     pattern(`(?:` + signOffWords + `|申请)*(?:[打驳退]回|不同意|不批准?|不通过|拒绝|先别开)(?:{项目})?的?(?:` + signOffWords + `|申请)*`),
		Implies: complaints,
		Asks:    whichSignOff,
		Fill:    func(s *dialog.Scene) ([]view.Request, error) { return onSignOff(s, view.Input{"reason": reason(s)}) },
	})
}

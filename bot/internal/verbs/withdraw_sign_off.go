package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/signoff"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  signoff.Withdraw.Definition,
		Topic:   "签核",
		Says:    []string{"撤回月兔的开模申请"},
		Done:    "签核已撤回",
		About:   dialog.OneProject,
		Cue:     pattern(`(?:` + signOffWords + `|申请|免签)*(?:撤[回销了掉]|收回|取消)(?:{项目})?的?(?:` + signOffWords + `|申请|免签)*`),
		Implies: complaints,
		Asks:    whichSignOff,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if !s.Words.Has(namesSignOff) {
				s.Unlikely()
			}
			return onSignOff(s, view.Input{"reason": reason(s)})
		},
	})
}

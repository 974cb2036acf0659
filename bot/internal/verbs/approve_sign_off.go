package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/signoff"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  signoff.Approve.Definition,
		Topic:   "签核",
		Says:    []string{"同意月兔开模"},
		About:   dialog.OneProject,
		Cue:     pattern(`(?:` + signOffWords + `)*(?:通过|批[了准]|同意|准[了予]|签[了字]|过了|可以了?|没问题|ok|approved?)(?:{项目})?的?(?:` + signOffWords + `)*|开吧`),
		Sign:    pattern(`^_(?:{项目})?_(?:审批)?(?:通过|批了|批准|同意|准了)[ 。!]*$`),
		Implies: complaints,
		Asks:    whichSignOff,
		Fill:    func(s *dialog.Scene) ([]view.Request, error) { return onSignOff(s, view.Input{"comment": s.Rest()}) },
	})
}

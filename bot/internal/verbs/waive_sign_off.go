package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/signoff"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  signoff.Waive.Definition,
		Topic:   "签核",
		Says:    []string{"月兔的开模免签，用的是现成模具"},
		About:   dialog.OneProject,
		Cue:     pattern(`(?:` + signOffWords + `)*(?:免签|[免跳][去掉过了]|豁免|不用(?:签|做|走)了?|不需要)(?:{项目})?的?(?:` + signOffWords + `)*`),
		Implies: append([]*action.Definition{signoff.Request.Definition}, complaints...),
		Asks:    map[string]string{"kind": whichSignOff["kind"], "reason": "为什么不需要？最终审批人会看到。"},
		Fill:    func(s *dialog.Scene) ([]view.Request, error) { return onSignOff(s, view.Input{"reason": reason(s)}) },
	})
}

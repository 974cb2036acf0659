package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
)

func init() {
	register(dialog.Verb{
		Action:  project.Cancel.Definition,
		Topic:   "项目",
		Says:    []string{"月兔这个项目不做了"},
		Intent:  "cancel_project",
		About:   dialog.OneProject,
		Cue:     pattern(`(?:彻底)?(?:取消|作废|终止|中止|废[弃掉了]|砍[掉了]?|撤项|下马|放弃|毙[掉了]?|关[闭掉了]|删[掉了除]|不[做搞要弄]了|黄了|结束|cancel|kill|drop)`),
		Implies: append([]*action.Definition{project.Hold.Definition}, complaints...),
		Fill:    withReason,
	})
}

package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

func init() {
	register(dialog.Verb{
		Action: draft.ProgressAccount.Definition,
		Topic:  "起草",
		Says:   []string{"讲讲月兔的进度"},
		Intent: "project_status",
		About:  dialog.OneProject,
		Cue:    pattern(`讲讲|讲一?[下讲]|说说|说一下|总结|汇报|概括|周报|复盘|回顾|来龙去脉`),
		Manner: intent.Told,
	})
}

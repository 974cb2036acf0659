package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
)

func init() {
	register(dialog.Verb{
		Action: project.Resume.Definition,
		Topic:  "项目",
		Says:   []string{"恢复月兔项目"},
		Intent: "resume_project",
		Done:   "已恢复",
		About:  dialog.OneProject,
		Cue:    pattern(`[恢回]复|重启|解冻|复工|复活|重新(?:启动|开始|开工|推进)|继续|接着|捡[起回]来|启动|开工|动起来|激活|(?:取消|解除)(?:暂停|挂起)|resume|restart`),
	})
}

package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
)

func init() {
	register(dialog.Verb{
		Action: project.Hold.Definition,
		Topic:  "项目",
		Says:   []string{"月兔先放一放，等授权"},
		Intent: "hold_project",
		Done:   "已暂停",
		About:  dialog.OneProject,
		Cue: pattern(`[暂赞站]停|挂起|搁置|暂缓|冻结|叫停|[放缓停搁压歇]一?[放缓停搁压歇]|停(?:一?下|掉|[了喽啦]|工|着|住)|先[停挂搁冻][着下]?|[放搁挂压]着|
			(?:先|暂时)(?:不|别)(?:做|搞|弄|推进?|动)了?|hold住?|pause`),
		Implies: complaints,
		Fill:    withReason,
	})
}

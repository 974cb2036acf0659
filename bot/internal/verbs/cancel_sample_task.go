package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  sample.CancelTask.Definition,
		Topic:   "打样",
		Says:    []string{"取消东莞一厂的打样任务"},
		About:   dialog.OneProject,
		Cue:     pattern(`(?:[那这]单)?(?:打样)?(?:任务|单子?)?(?:取消|撤[了掉单销回]?|作废|终止|叫停|停[掉了]|砍[掉了]?|不[打做要用]了|别[打做]了|不用[打做]了|退单|cancel)(?:打样)?(?:任务)?`),
		Implies: complaints,
		Fill:    func(s *dialog.Scene) ([]view.Request, error) { return one(onTask(s, view.Input{"reason": reason(s)})) },
	})
}

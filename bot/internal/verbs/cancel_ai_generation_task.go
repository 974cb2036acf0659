package verbs

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: concept.CancelGeneration.Definition,
		Topic:  "方案",
		Says:   []string{"取消出图"},
		About:  dialog.OneProject,
		Cue:    pattern(`取消|停|别[出跑画]了|不[用要]?[出跑画]了|中[止断]|撤`),
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			return onGeneration(s, func(status product.GenerationStatus) bool {
				return status.UnderWay() || status == product.AwaitingUpload
			})
		},
	})
}

// onGeneration returns a request on the latest image task that fits.
func onGeneration(s *dialog.Scene, fits func(product.GenerationStatus) bool) ([]view.Request, error) {
	for _, task := range slices.Backward(s.Project.Generations) {
		if fits(task.Status) {
			return one(s.Request(view.Input{"generation": task.ID}))
		}
	}
	return nil, action.Refused("%s 现在没有可以%s的任务。", s.Project.Label(), s.Verb.Title)
}

package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: concept.RetryGeneration.Definition,
		Topic:  "方案",
		Says:   []string{"出图失败了，重试一下"},
		About:  dialog.OneProject,
		Cue:    pattern(`重试|再试|重[跑来新]|再[跑来]|补[跑上出齐]|retry`),
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			return onGeneration(s, product.GenerationStatus.FellShort)
		},
	})
}

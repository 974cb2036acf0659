package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:   factory.SendPhotos.Definition,
		Topic:    "工厂",
		Says:     []string{"这是工厂发来的月兔样品照片"},
		Done:     "已代录工厂的照片",
		About:    dialog.OneProject,
		Cue:      pattern(`[发传拍给]来?过?来?的|照片|视频|图`),
		Manner:   intent.Told,
		Attaches: true,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			return one(withFiles(s, onTask(s, view.Input{"note": s.Words.String()}), s.Given.Assets()))
		},
	})
}

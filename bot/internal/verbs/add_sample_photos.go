package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:   sample.AddPhotos.Definition,
		Topic:    "打样",
		Says:     []string{"这几张是月兔样品的实拍"},
		Done:     "已添加样品照片",
		About:    dialog.OneProject,
		Cue:      pattern(`照片|实拍|实物|拍|开箱|样品图|视频|细节图`),
		Manner:   intent.Told,
		Attaches: true,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			return one(withFiles(s, onTask(s, nil), s.Given.Assets()))
		},
	})
}

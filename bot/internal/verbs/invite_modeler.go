package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Name:    "invite_modeler",
		Title:   "给建模师发链接",
		Action:  invitation.CreateLink.Definition,
		Topic:   "建模",
		Says:    []string{"给外包建模师阿杰发月兔的建模链接"},
		Done:    "建模链接",
		About:   dialog.OneProject,
		Factory: dialog.NewFactory,
		Cue:     pattern(linkWords),
		Private: true,
		Asks:    map[string]string{"name": "这位建模师叫什么？"},
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			switch {
			case !s.Words.Has(forModeler):
				s.Unlikely()
			case len(peopleIn(s, s.Words)) > 0 && !s.Words.Has(isOutside): // A colleague signs in, and needs only the page.
				s.Doubt()
			case s.Cued() && !s.Words.Has(endsLink):
				s.Evident()
			}
			return one(invite(s, product.ForModel))
		},
		Report: reportLink,
	})
}

var (
	forModeler = pattern(`建模|模型师|原型师|雕刻师|外包|画师|modeler`)
	isOutside  = pattern(`外包|外[面部]|自由|兼职|没有?飞书|免登|不用[登注]|访客`)
)

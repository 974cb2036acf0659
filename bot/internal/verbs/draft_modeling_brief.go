package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  draft.Brief.Definition,
		Topic:   "起草",
		Says:    []string{"起草需求单：树脂，高 8 厘米"},
		Intent:  "create_brief",
		About:   dialog.OneProject,
		Cue:     pattern(`(?:起草|整理|草拟|拟|梳理)(?:一?[下份个]|成)?的?(?:建模)?(?:需求单?|单)?|draft`),
		Manner:  intent.Dictated | intent.Dated,
		Implies: []*action.Definition{brief.Write.Definition, factory.PromiseDate.Definition},
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if s.Words.Has(saysDraft) {
				s.Evident()
			}
			drafted := s.Request(view.Input{"words": view.Lines(s.Rest(), s.Given.Text)})
			if s.Project.Stage != flow.Concept {
				return one(drafted)
			}
			picture, err := conceptIn(s)
			choose := s.RequestFor(concept.Select.Definition, view.Input{"concept": picture})
			choose.Then = &drafted
			return []view.Request{choose}, err
		},
	})
}

var saysDraft = pattern(`起草|草拟|草稿`)

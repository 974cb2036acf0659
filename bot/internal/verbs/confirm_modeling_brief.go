package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: brief.Confirm.Definition,
		Topic:  "建模",
		Says:   []string{"确认需求单"},
		Common: true,
		Done:   "需求单已确认",
		About:  dialog.OneProject,
		Cue:    pattern(`确认|确定|锁定?|定稿|敲定|定了|定下来|没问题|没毛病|通过|过了|可以了|就这样|就按|ok|签|confirm`),
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if brief := s.Project.Brief(); brief.Version == 0 || brief.Confirmed {
				s.Unlikely()
			}
			return one(s.Request(nil))
		},
		Prepare: completeBriefFirst,
		Report: func(s *dialog.Scene, v *view.View, _ view.Request, _ action.Reply[any]) error {
			p, err := s.Reader.Project(v.Subject)
			present.Brief(v, p.Brief())
			return err
		},
	})
}

// completeBriefFirst turns a confirmation that must fail into a form for what the brief lacks.
func completeBriefFirst(s *dialog.Scene, req *view.Request) error {
	write := s.RequestFor(brief.Write.Definition, nil)
	for _, line := range s.Project.Brief().Missing() {
		write.Need = append(write.Need, line.Name)
	}
	if len(write.Need) > 0 && s.Project.Allows(req.Action) {
		write.Said = ""
		*req = write
	}
	return nil
}

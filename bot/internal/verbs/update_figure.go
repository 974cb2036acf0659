package verbs

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/figure"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  figure.Update.Definition,
		Topic:   "系列",
		Says:    []string{"鼓手的尺寸改成 12 厘米", "把采青设为隐藏款"},
		Done:    "这一款已修改",
		About:   dialog.OneProject,
		Cue:     pattern(`改个?名|改叫|[改换设定做][成为到]|[做当是算]隐藏|尺寸|高度|颜色|配色|{数}_(?:[cm]m|厘米|毫米|公分)`),
		Figures: true,
		Implies: []*action.Definition{brief.Write.Definition, project.Update.Definition},
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			named := s.Words.Figures()
			req := s.Request(view.Input{"figure": cmp.Or(cmp.Or(named...), figureIn(s)), "size": s.Words.Find(size).String()})
			switch {
			case s.Words.Has(renamesFigure):
				req = req.With("name", nameIn(s.Words, renamed))
			case s.Words.Has(noLongerSecret):
				req = req.With("secret", false)
			case s.Words.Has(theSecretOne) && len(named) > 0:
				req = req.With("secret", true)
			default:
				req = req.With("colors", s.Words.Find(figureColors).Trim().String())
			}
			switch {
			case !req.Has("figure") || len(req.Input) < 3:
				s.Unlikely()
			case len(named) > 1, s.Words.Has(fault):
				s.Doubt()
			default:
				s.Evident()
			}
			return one(req)
		},
	})
}

var (
	renamesFigure  = pattern(`改个?名|改叫|名字`)
	noLongerSecret = pattern(`常规|普通款|(?:不[是做当算]|取消)隐藏`)
	figureColors   = pattern(`(?:颜色|配色)(?:[改换定][成为到]?|[是用:])_(.+)|[改换做]成_([^ ,;。]*色)`)
)

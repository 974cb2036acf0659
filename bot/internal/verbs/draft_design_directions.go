package verbs

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: draft.Directions.Definition,
		Topic:  "起草",
		Says:   []string{"想三个设计方向"},
		Common: true,
		About:  dialog.AnyProject,
		Cue:    pattern(`(?:[想出给来提]我?|构思|发散)?想?(?:一下|[几一]个|{数}个)?(?:不同的)?(?:设计)?(?:方向|思路)|头脑风暴|发散|brainstorm`),
		Manner: intent.Dictated,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			req := s.Request(view.Input{"words": s.Rest()})
			source := cmp.Or(append(inspirationsIn(s, s.Words), s.InHand)...)
			switch {
			case s.Project.ID != "":
			case records.Is(action.KindProject, source):
				req = req.With("project", source)
			default:
				req = req.With("inspiration", source)
			}
			return one(req)
		},
	})
}

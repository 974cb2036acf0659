package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: draft.ImagePrompt.Definition,
		Topic:  "起草",
		Says:   []string{"写个出图提示词，要红金配色"},
		About:  dialog.OneProject,
		Cue:    pattern(`(?:[写来给拟出]我?|生成|优化|润色)?(?:一?[个段条下])?_(?:出图|生图)?(?:提示词|prompt|描述词|咒语)`),
		Manner: intent.Dictated,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			req := s.Request(view.Input{"words": s.Rest()})
			if source := inspirationInHand(s); source != "" && !s.Words.Holds(intent.Project) {
				return fromInspiration(s, source, req)
			}
			return one(req)
		},
	})
}

package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:   draft.Inspiration.Definition,
		Topic:    "起草",
		Says:     []string{"把这段聊天整理成灵感"},
		Common:   true,
		Intent:   "capture_inspiration",
		Cue:      pattern(`(?:把?(?:这段|这些|上面)的?(?:聊天(?:记录)?|话|文字|内容|对话)?)?(?:整理|提炼|总结|归纳|梳理|起草|润色)(?:一下)?[成出为]?一?[条个]?(?:灵感)?(?:草稿)?`),
		Manner:   intent.Dictated,
		Attaches: true,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			return one(dialog.DraftInspiration(dialog.Capture(s.Given, s.Rest())))
		},
	})
}

package verbs

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:   draft.PictureDescription.Definition,
		Topic:    "起草",
		Says:     []string{"描述一下这张图"},
		Cue:      pattern(`描述|识别|[打加]上?[个下几]*标签|看看.{0,4}是|画的|describe`),
		Attaches: true,
		Fill:     describePicture,
	})
}

// describePicture is about an inspiration, where search finds the description. Loose pictures have to become one first.
func describePicture(s *dialog.Scene) ([]view.Request, error) {
	named := cmp.Or(inspirationsIn(s, s.Words)...)
	if named == "" && len(s.Given.Pictures) > 0 {
		first := dialog.Capture(s.Given, "")
		first.Then = new(s.Request(nil))
		first.Title = "放进灵感库并描述"
		s.Doubt()
		return one(first)
	}
	if source := cmp.Or(named, inspirationInHand(s)); source != "" {
		return one(s.Request(view.Input{"inspiration": source}))
	}
	return nil, action.Invalid("要描述哪张图？请先把图发给我，或带上灵感的编号，比如「给 I-3 打标签」。")
}

package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:   draft.Feedback.Definition,
		Topic:    "起草",
		Says:     []string{"整理一下修改意见"},
		Intent:   "record_feedback",
		About:    dialog.OneProject,
		Cue:      pattern(`(?:整理|梳理|归纳|理一?[理下]|拆[成分开]?|分条)(?:一下|成|[几一]条)*(?:这些)?的?(?:修改|样品)?(?:意见|反馈)?`),
		Manner:   intent.Dictated,
		Implies:  complaints,
		Attaches: true,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			req := onTask(s, view.Input{"words": view.Lines(s.Rest(), s.Given.Text)}).Spending(s.Given.Assets())
			req.Spends = !s.Given.Empty()
			return one(req)
		},
		Report: func(_ *dialog.Scene, v *view.View, req view.Request, _ action.Reply[any]) error {
			whole := req.With("text", req.Text("words")).With("words", nil)
			whole.Action = revision.Record.Name
			whole.Verb = ""
			v.Buttons = append(v.Buttons, view.Personal("按原话记成一条", whole))
			return nil
		},
	})
}

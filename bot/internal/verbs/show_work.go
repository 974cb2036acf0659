package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/idea"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Name:    "show_work",
		Title:   "查看想法或计划",
		Action:  idea.Get.Definition,
		Also:    []*action.Definition{plan.Get.Definition},
		Topic:   "Agent",
		Says:    []string{"R-3 怎么样了"},
		Private: true,
		Answer: func(s *dialog.Scene, v *view.View) error {
			code := s.Words.First(intent.Work).Text
			if records.Is(action.KindIdea, code) {
				found, err := s.Idea(code)
				if err != nil {
					return err
				}
				v.Text = view.Lines(found.Summary, present.LastWords(found.Result))
			} else {
				found, err := s.Plan(code)
				if err != nil {
					return err
				}
				v.Text = found.Summary
			}
			return present.Work(s.Reader, v, code)
		},
	})
}

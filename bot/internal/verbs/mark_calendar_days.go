package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/calendar"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: calendar.Mark.Definition,
		Topic:  "日常",
		Says:   []string{"工作室 2月3日 到 2月14日 放假"},
		Done:   "放假安排已调整",
		Cue:    pattern(`放假|休息|不上班|[上补]班|调休`),
		Manner: intent.Dated | intent.Told,
		Asks:   map[string]string{"from": "从哪天开始？"},
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			days := spanIn(s)
			days["as"] = string(calendar.Off)
			if s.Words.Has(works) {
				days["as"] = string(calendar.Working)
			}
			if s.Words.Holds(intent.Factory, intent.Person, intent.Project) || !s.Words.Holds(intent.Date, intent.Numbered) {
				s.Unlikely()
			}
			if !s.Words.Has(wholeStudio) || s.Words.Has(works) && s.Words.Has(rests) {
				s.Doubt()
			}
			return one(s.Request(days))
		},
	})
}

var (
	works       = pattern(`(?:^|[^不])[上补]班`)
	rests       = pattern(`放假|休息`)
	wholeStudio = pattern(`工作室|公司|全员|日历`)
)

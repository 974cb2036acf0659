package verbs

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Name:   "create_plan",
		Action: plan.Create.Definition,
		Topic:  "Agent",
		Says:   []string{"建个计划：1. 调研 2. 写报告"},
		Common: true,
		About:  dialog.AnyProject,
		Cue:    plans,
		Manner: intent.Dictated | intent.Dated | intent.Staffed,
		Sign:   listLines,
		Fill:   fillPlan,
		Prepare: func(_ *dialog.Scene, req *view.Request) error {
			if found := opening.FindStringSubmatch(req.Text("description")); found != nil && !req.Has("title") {
				*req = req.With("title", view.Clip(found[1], 30))
			}
			if !req.Has("description") {
				return dialog.Lacks("description")
			}
			return nil
		},
	})
}

var (
	plans     = pattern(`(?:新建|创建|制定|[建做列排定搞弄])一?[个份下]?_([^ ,;:]{0,12}计划)|拆解(?:一下)?(?:任务)?|(?:做|拆|排)成计划`)
	assigns   = pattern(`@|{人}`)
	listLines = pattern(`(?:^|;)_\(?{数}[.、)][^;]+;_\(?{数}[.、)]`)
	// opening captures a description's first words, without the number of a list's first item.
	opening = regexp.MustCompile(`^\s*(?:[(（]?[\p{Nd}一][.．、)）]\s*|第[1一]步\pP?)?([^\n，,；;。：:]+?)(?:\s+\p{Nd}+[.．、)）]|[\n，,；;。：:]|$)`)
)

func fillPlan(s *dialog.Scene) ([]view.Request, error) {
	before, after := s.Words.Cut(plans)
	steps := cmp.Or(after.Trim().String(), before.Trim().String())
	if len(after.Trim()) == 0 && !before.Has(listLines) {
		steps = ""
	}
	if !s.Cued() {
		steps = s.Words.String()
	}
	if s.Words.Has(listLines) && (s.Cued() || s.Words.Has(assigns)) {
		s.Evident()
	} else if !s.Cued() {
		s.Doubt()
	}
	material := materialFor(s, steps)
	req := s.Request(view.Input{"description": view.Lines(steps, material), "split": true})
	if title := s.Words.Find(plans).String(); strings.HasSuffix(title, "计划") && len([]rune(title)) > 4 {
		req = req.With("title", title)
	}
	req.Spends = material != ""
	return one(req)
}

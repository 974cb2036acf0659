package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Name:    "judge_figures",
		Title:   "有的款通过，有的款打回",
		Action:  sample.Pass.Definition,
		Topic:   "系列",
		Says:    []string{"鼓手和采青重打，其他五款过"},
		About:   dialog.OneProject,
		Cue:     pattern(remakeWords + `|` + passWords),
		Sign:    pattern(`(?:` + remakeWords + `).+(?:` + passWords + `)|(?:` + passWords + `).+(?:` + remakeWords + `)`),
		Manner:  intent.Dated,
		Figures: true,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			judged := verdictsIn(s)
			if !judged.mixed() {
				return nil, nil
			}
			s.Evident()
			pass := onTask(s, view.Input{"figures": judged.passing})
			pass.Verb = sample.Pass.Name
			back := pass.With("figures", judged.remaking).With("due", verdictFields(s)["due"]).With("reason", faultsIn(s.Words))
			back.Action = sample.Reject.Name
			back.Verb = sample.Reject.Name
			return []view.Request{pass, back}, nil
		},
	})
}

// faultsIn returns the clauses that say what is wrong, with the figures that they name.
func faultsIn(words intent.Phrase) string {
	var said []string
	for _, clause := range verdictClauses(words) {
		if before, _ := clause.Cut(remakes); before.Has(fault) {
			said = append(said, before.Trim().String())
		}
	}
	return view.Join("，", said...)
}

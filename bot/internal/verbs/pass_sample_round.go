package verbs

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  sample.Pass.Definition,
		Topic:   "打样",
		Says:    []string{"这轮样品通过"},
		Common:  true,
		Intent:  "pass_sample",
		Done:    "样品已通过",
		About:   dialog.OneProject,
		Figures: true,
		Cue: pattern(`通过|过了|[给算就能以]过|过吧|(?:^|[ ,轮样款都也]|{项目})过(?:$| )|冇问题|
			过关|合格|放行|[签封][样板版]|验收|没问题|没毛病|可以了|ok|pass|approve`),
		Implies: []*action.Definition{sample.Receive.Definition, sample.OpenRound.Definition, sample.Update.Definition},
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			expectRound(s, product.Making, product.Received)
			if s.Words.Has(weight) {
				s.Doubt()
			}
			if s.Words.Has(lookedAt) && !slices.Concat(s.Words.Split(lookedAt)...).Has(s.Verb.Cue) {
				s.Unlikely()
			}
			judged := verdictsIn(s)
			if len(judged.remaking) > 0 {
				s.Unlikely()
			}
			if len(judged.passing) == 0 {
				judged.passing = figuresIn(s, s.Words)
				expectWholeSeries(s)
			}
			pass := onTask(s, verdictFields(s)).With("figures", judged.passing)
			if task := taskIn(s); task.ID != "" && task.Current().Status == product.Making && s.Words.Has(arrived) {
				return []view.Request{s.RequestFor(sample.Receive.Definition, view.Input{"task": task.ID}), pass}, nil
			}
			return one(pass)
		},
	})
}

var (
	arrived = pattern(`到[了啦货手]|[收拿寄]到`)
	// In lookedAt, 过了 says that something was done, and not that it passed.
	lookedAt = pattern(`(?:[^审]核|[对看查试量问改])过了`)
)

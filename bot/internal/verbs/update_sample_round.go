package verbs

import (
	"cmp"
	"maps"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: sample.Update.Definition,
		Topic:  "打样",
		Says:   []string{"月兔的交期改到下周五", "月兔的样品实测 310 克"},
		Done:   "样品信息已更新",
		About:  dialog.OneProject,
		Cue: pattern(`交期|交样|期限|截止|[改推延挪调提顺拖][迟后前期延]?[到成至]|改{日期}|延期|延后|推迟|提前|宽限|再给|多给|顺延|
			实测|[称量]了|重量|克|登记|[在放]{人}|{人}(?:那|手|拿|借)|放在|单号`),
		Manner: intent.Dated | intent.Staffed | intent.Told,
		Fill:   fillRound,
		Prepare: func(_ *dialog.Scene, req *view.Request) error {
			if !slices.ContainsFunc(slices.Collect(maps.Keys(req.Input)), func(field string) bool { return field != "project" && field != "task" }) {
				return dialog.Lacks("due")
			}
			return nil
		},
	})
}

var ourCause = pattern(`我们(?:这边)?[^ ,;]{0,4}(?:改|晚|慢|拖)|是我们|怪我们|改了?(?:需求|图|设计)`)

func fillRound(s *dialog.Scene) ([]view.Request, error) {
	expectRound(s, product.Making, product.Received)
	fields := roundDetails(s)
	fields["tracking"] = trackingIn(s.Words)
	fields["holder"] = cmp.Or(s.Words.Find(holder).String(), s.Words.Find(keptAt).String())
	req := onTask(s, fields)
	// Beside a measurement or a holder, a date says when that was.
	if !slices.ContainsFunc(slices.Collect(maps.Keys(fields)), req.Has) {
		req = withNewDue(s, req)
	}
	return one(req)
}

func withNewDue(s *dialog.Scene, req view.Request) view.Request {
	var due string
	if task := taskIn(s); task.ID != "" {
		due = task.Current().Due
	}
	req = req.With("due", dayToCome(s, due))
	if !req.Has("due") {
		return req
	}
	expectRound(s, product.Making)
	if s.Words.Has(ourCause) {
		req = req.With("cause", string(product.PartyStudio))
	}
	return req.With("reason", reasonBeside(s))
}

var dated = pattern(`{日期}`)

// reasonBeside returns the clauses that hold no date: why it moves.
func reasonBeside(s *dialog.Scene) string {
	undated := slices.DeleteFunc(s.Words.Clauses(), func(c intent.Phrase) bool { return c.Has(dated) || c.Bare() })
	return slices.Concat(undated...).Rest(intent.Pattern{})
}

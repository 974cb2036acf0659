package verbs

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  modeling.Accept.Definition,
		Topic:   "建模",
		Says:    []string{"月兔的模型验收通过"},
		Done:    "模型已验收",
		About:   dialog.OneProject,
		Figures: true,
		Cue:     pattern(`验收|通过|过了|[给算]过|ok|没问题|没毛病|可以了?|收了|收下|合格|定稿|确认|就这版|不用改|满意|能用|行了|accept|pass`),
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			expectDelivery(s)
			if len(figuresIn(s, s.Words)) == 0 {
				expectWholeSeries(s)
			}
			return forEachFigure(s, s.Request(nil)), nil
		},
	})
}

// expectDelivery weighs the verb down unless a model waits for its verdict.
func expectDelivery(s *dialog.Scene) {
	if !slices.ContainsFunc(s.Project.ModelNotes, func(note product.ModelNote) bool { return note.Current && note.Verdict == "" }) {
		s.Unlikely()
	}
}

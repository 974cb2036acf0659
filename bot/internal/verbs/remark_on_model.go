package verbs

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:   modeling.Remark.Definition,
		Topic:    "建模",
		Says:     []string{"给月兔的模型提个意见：眼睛不对称"},
		Done:     "已记下模型意见",
		About:    dialog.OneProject,
		Figures:  true,
		Cue:      pattern(remarksOnModel + `|` + faults),
		Manner:   intent.Dictated,
		Loose:    true,
		Implies:  []*action.Definition{brief.Write.Definition, revision.Record.Definition},
		Attaches: true,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if s.Project.Delivery().Number == 0 || s.Project.Stage == flow.Sampling && !s.Words.Has(saysModel) {
				s.Unlikely()
			}
			req := s.Request(view.Input{"text": cmp.Or(s.Words.Rest(remarkWords), s.Given.Text)})
			return complaintsByFigure(s, req.Spending(s.Given.Pictures), remarkWords)
		},
	})
}

const remarksOnModel = `^_(?:给|对)?的?(?:模型|3d|建模)(?:我?看了一?下|看过了)?的?|(?:[提记加写补留]一?[个条嘴句下点]?)(?:修改)?(?:意见|建议|批注|问题)|提一[嘴句下]|意见|
	(?:记给|告诉|转给|跟|让)_(?:{人}|建模师)_(?:说|讲|改)?(?:一?[下声])?|记一?下`

var remarkWords = pattern(remarksOnModel)

var saysModel = pattern(`模型|建模|3d`)

package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  sample.Reject.Definition,
		Topic:   "打样",
		Says:    []string{"把这轮样品打回修改"},
		Common:  true,
		Intent:  "reject_sample",
		About:   dialog.OneProject,
		Figures: true,
		Cue: pattern(`(?:[这整本]一?轮)?(?:样品?)?(?:[打退驳][回会]去?|不通过|不过|不合格|不能[过收]|过不了|不行|毙[掉了]?|退了)(?:给?{工厂})?(?:修改|重[打做]|重新[打做]样?)?|
			(?:让{工厂})?(?:重[打做]|重新[打做]样?|返工|复[打样])|(?:[二三]样|下一?轮|下一?版)?_{日期}前?[要交给到]?|reject`),
		Manner: intent.Dated,
		Implies: append([]*action.Definition{
			sample.OpenRound.Definition, sample.CreateTask.Definition, sample.Update.Definition, factory.PromiseDate.Definition,
			sample.Receive.Definition,
		}, complaints...),
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			expectRound(s, product.Making, product.Received)
			judged := verdictsIn(s)
			req := onTask(s, verdictFields(s)).With("figures", judged.remaking)
			if judged.mixed() {
				s.Unlikely()
			}
			if len(judged.remaking) > 0 {
				return one(req.With("reason", s.Words[len(s.Words.Find(figureLead)):].Rest(s.Verb.Cue)))
			}
			return one(req.With("reason", reason(s)))
		},
	})
}

// complaints are the verbs that a reason reads like.
var complaints = []*action.Definition{
	revision.Record.Definition, modeling.Remark.Definition, brief.Write.Definition, revision.Reopen.Definition,
}

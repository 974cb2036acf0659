package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:   sample.Receive.Definition,
		Topic:    "打样",
		Says:     []string{"月兔的样品到了"},
		Common:   true,
		Intent:   "receive_sample",
		Done:     "样品已收到",
		About:    dialog.OneProject,
		Cue:      pattern(`到[了啦咯的货手齐]|[寄送收拿取刚已][到回]|签收|抵达|送达|收[了样货]|到(?:前台|公司|工作室|我)|[寄送拿]?[过回]来了|来了|arrived|received`),
		Manner:   intent.Told,
		Implies:  []*action.Definition{sample.Update.Definition, sample.AddPhotos.Definition},
		Attaches: true,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			expectRound(s, product.Making)
			fields := roundDetails(s)
			fields["received"] = pastDay(s)
			received := onTask(s, fields).Spending(s.Given.Assets())
			if _, after := s.Words.Cut(s.Verb.Cue); after.Has(fault) && after.Has(part) { // What is wrong with it must not be lost.
				complaint := view.Input{"task": received.Text("task"), "text": after.Rest(feedbackWords)}
				s.Or(received)
				return []view.Request{received, s.RequestFor(revision.Record.Definition, complaint)}, nil
			}
			return one(received)
		},
	})
}

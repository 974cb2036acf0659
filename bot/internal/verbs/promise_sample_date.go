package verbs

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  factory.PromiseDate.Definition,
		Topic:   "工厂",
		Says:    []string{"工厂说月兔下周三才能交，调色师傅请假"},
		Done:    "已代录工厂的交期",
		About:   dialog.OneProject,
		Cue:     promises,
		Manner:  intent.Told | intent.Dated | intent.Dictated,
		Relayed: true,
		Implies: append([]*action.Definition{
			sample.Update.Definition, factory.Ship.Definition, sample.Receive.Definition,
		}, complaints...),
		Fill: fillPromise,
	})
}

var promises = pattern(`{日期}[^ ,;]{0,6}(?:交|给|出|好|寄|发|完|到|送|搞定|行|可以|没问题)|(?:[推延拖改等要得][迟后]?[到至]|交期|晚|迟|提前|答应|承诺|保证|预计|最快)[^ ,;]{0,4}{日期}`)

func fillPromise(s *dialog.Scene) ([]view.Request, error) {
	expectRound(s, product.Making)
	task := taskIn(s)
	var due string
	if task.ID != "" {
		due = task.Current().Due
	}
	req := onTask(s, view.Input{"date": dayToCome(s, due)})
	switch day := req.Text("date"); {
	case day == "" || trackingIn(s.Words) != "":
		s.Unlikely()
	case !s.Words.Holds(intent.Factory) && !s.Words.Has(factorySays):
		s.Doubt() // With no factory in the words, the date may be the studio's own wish.
	case s.Cued() && task.ID != "" && task.Current().Status == product.Making && day > s.Now.Format(time.DateOnly):
		s.Evident()
	}
	if req.Text("date") > due {
		req = req.With("reason", withoutHeader(s.Words))
	}
	return one(req)
}

package product_test

import (
	"reflect"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

func TestTheStudioPreviewsJustWhatTheFactorySees(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		guest, task := b.inviteFactory()
		quote := product.FactoryQuoteInput{AnswerInput: task, Prices: product.Prices{UnitPrice: "18"}}
		backendtest.Do(b.Studio, guest, product.SubmitQuote, quote)
		backendtest.Do(b.Studio, b.Owner, product.RecordFeedback, product.FeedbackInput{TaskInput: b.task, Text: "头太小"})
		backendtest.Do(b.Studio, b.Owner, product.SendRevisions, b.task)
		b.writeBrief(product.BriefSpec{Size: "120 mm", InternalNotes: "先别催"})

		in := product.PreviewInput{TaskInput: product.TaskInput{Task: task.Task}}
		if got := backendtest.Do(b.Studio, b.Buyer, product.PreviewSheet, in); !reflect.DeepEqual(got, b.sheet(guest)) {
			t.Errorf("the buyer sees %+v, and the factory %+v", got, b.sheet(guest))
		}
		if got := backendtest.Do(b.Studio, b.Designer, product.PreviewSheet, in); len(got.Quotes) > 0 {
			t.Errorf("a designer sees %+v", got.Quotes)
		}

		in.Draft = true
		rehearsed := backendtest.Do(b.Studio, b.Owner, product.PreviewSheet, in).Brief
		backendtest.Do(b.Studio, b.Owner, product.ConfirmBrief, b.project)
		shown := b.sheet(guest).Brief
		rehearsed.ConfirmedAt = shown.ConfirmedAt
		if !reflect.DeepEqual(rehearsed, shown) || shown.Size != "120 mm" || shown.InternalNotes != "" {
			t.Errorf("the draft was previewed as %+v, and went out as %+v", rehearsed, shown)
		}
	})
}

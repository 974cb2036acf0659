package factory_test

import (
	"reflect"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
)

func TestTheStudioPreviewsJustWhatTheFactorySees(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		guest, task := b.InviteFactory()
		quote := factory.QuoteInput{AnswerInput: task, Prices: product.Prices{UnitPrice: "18"}}
		backendtest.Do(b.Studio, guest, factory.SubmitQuote, quote)
		backendtest.Do(b.Studio, b.Owner, revision.Record, revision.RecordInput{TaskInput: b.Task, Text: "头太小"})
		backendtest.Do(b.Studio, b.Owner, revision.Send, b.Task)
		b.WriteBrief(product.BriefSpec{Size: "120 mm", InternalNotes: "先别催"})

		in := factory.PreviewInput{TaskInput: product.TaskInput{Task: task.Task}}
		if got := backendtest.Do(b.Studio, b.Buyer, factory.Preview, in); !reflect.DeepEqual(got, b.GuestView(guest)) {
			t.Errorf("the buyer sees %+v, and the factory %+v", got, b.GuestView(guest))
		}
		if got := backendtest.Do(b.Studio, b.Designer, factory.Preview, in); len(got.Quotes) > 0 {
			t.Errorf("a designer sees %+v", got.Quotes)
		}

		in.Draft = true
		rehearsed := backendtest.Do(b.Studio, b.Owner, factory.Preview, in).Brief
		backendtest.Do(b.Studio, b.Owner, brief.Confirm, b.Project)
		shown := b.GuestView(guest).Brief
		rehearsed.ConfirmedAt = shown.ConfirmedAt
		if !reflect.DeepEqual(rehearsed, shown) || shown.Size != "120 mm" || shown.InternalNotes != "" {
			t.Errorf("the draft was previewed as %+v, and went out as %+v", rehearsed, shown)
		}
	})
}

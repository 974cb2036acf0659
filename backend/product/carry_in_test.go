package product_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

func TestAProjectEnteredAtSamplingWorksOnUntilItsBriefIsFilledIn(t *testing.T) {
	onBench(t, flow.Collecting, func(t *testing.T, b bench) {
		in := product.StartAtInput{Stage: flow.Sampling, Factory: "一厂", Size: "90 mm"}
		in.Title = "石狮"
		b.project.Project = backendtest.Do(b.Studio, b.Owner, product.StartAt, in).ID
		b.task = product.TaskInput{Project: b.project.Project}
		guest, task := b.inviteFactory()
		if b.status().Briefs[0].Confirmed || b.sheet(guest).Brief.Size != "" {
			t.Errorf("a brief with no material is confirmed, or shown: %+v", b.sheet(guest).Brief)
		}
		turnedDown(b, b.Owner, product.DiscardDraft, b.project, action.CodeRefused, "没有上一版")
		quote := product.FactoryQuoteInput{AnswerInput: task, Prices: product.Prices{UnitPrice: "18"}}
		backendtest.Do(b.Studio, guest, product.SubmitQuote, quote)
		next := product.NextRoundInput{TaskInput: b.task}
		backendtest.Do(b.Studio, b.Owner, product.RejectRound, product.RejectRoundInput{NextRoundInput: next, Reason: "头小"})
		backendtest.Do(b.Studio, b.Owner, product.ResolveRevision, product.RevisionInput{Revision: "F-1"})
		backendtest.Do(b.Studio, b.Owner, product.PassRound, next)
		submit := product.SubmitInput{TaskInput: b.task}
		turnedDown(b, b.Owner, product.Submit, submit, action.CodeRefused, "还没有确认")

		b.writeBrief(product.BriefSpec{Material: "树脂"})
		backendtest.Do(b.Studio, b.Owner, product.ConfirmBrief, b.project)
		backendtest.Do(b.Studio, b.Owner, product.Submit, submit)
		if got := b.sheet(guest).Brief; got.Version != 1 || got.Material != "树脂" {
			t.Errorf("the factory has %+v", got)
		}

		in.Title = "铜狮"
		in.Material = "合金"
		if !b.Status(backendtest.Do(b.Studio, b.Owner, product.StartAt, in).ID).Briefs[0].Confirmed {
			t.Error("a size and a material do not confirm the brief")
		}
	})
}

package project_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
)

func TestAProjectEnteredAtSamplingWorksOnUntilItsBriefIsFilledIn(t *testing.T) {
	producttest.Each(t, flow.Collecting, func(t *testing.T, b producttest.Bench) {
		in := project.StartAtInput{Stage: flow.Sampling, Factory: "一厂", Size: "90 mm"}
		in.Title = "石狮"
		b.Project.Project = backendtest.Do(b.Studio, b.Owner, project.StartAt, in).ID
		b.Task = product.TaskInput{Project: b.Project.Project}
		guest, task := b.InviteFactory()
		if b.Shown().Briefs[0].Confirmed || b.GuestView(guest).Brief.Size != "" {
			t.Errorf("a brief with no material is confirmed, or shown: %+v", b.GuestView(guest).Brief)
		}
		producttest.Refused(b, b.Owner, brief.Discard, b.Project, action.CodeRefused, "没有上一版")
		quote := factory.QuoteInput{AnswerInput: task, Prices: product.Prices{UnitPrice: "18"}}
		backendtest.Do(b.Studio, guest, factory.SubmitQuote, quote)
		next := sample.NextRoundInput{TaskInput: b.Task}
		backendtest.Do(b.Studio, b.Owner, sample.Reject, sample.RejectInput{NextRoundInput: next, Reason: "头小"})
		backendtest.Do(b.Studio, b.Owner, revision.Resolve, revision.Input{Revision: "F-1"})
		backendtest.Do(b.Studio, b.Owner, sample.Pass, next)
		submit := approval.SubmitInput{TaskInput: b.Task}
		producttest.Refused(b, b.Owner, approval.Submit, submit, action.CodeRefused, "还没有确认")

		b.WriteBrief(product.BriefSpec{Material: "树脂"})
		backendtest.Do(b.Studio, b.Owner, brief.Confirm, b.Project)
		backendtest.Do(b.Studio, b.Owner, approval.Submit, submit)
		if got := b.GuestView(guest).Brief; got.Version != 1 || got.Material != "树脂" {
			t.Errorf("the factory has %+v", got)
		}

		in.Title = "铜狮"
		in.Material = "合金"
		if !b.Status(backendtest.Do(b.Studio, b.Owner, project.StartAt, in).ID).Briefs[0].Confirmed {
			t.Error("a size and a material do not confirm the brief")
		}
	})
}

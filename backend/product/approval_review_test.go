package product_test

import (
	"slices"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

func TestAResubmissionShowsWhatChangedAndTheRejectedOneStaysAsItWas(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		b.recordQuote("东莞一厂", product.Prices{UnitPrice: "20"})
		flaw := backendtest.Do(b.Studio, b.Owner, product.RecordFeedback, product.FeedbackInput{
			TaskInput: b.task, Text: "底座有缩水", Assets: []string{b.Picture(b.Owner).ID},
		})
		waived := product.RevisionInput{Revision: flaw.ID}
		backendtest.Do(b.Studio, b.Owner, product.WaiveRevision, product.WaiveInput{RevisionInput: waived, Reason: "看不见"})
		b.passAndSubmit()
		backendtest.Do(b.Studio, b.Approver, product.Reject, product.RejectInput{
			ReturnInput: product.ReturnInput{Input: b.project, Stage: flow.Sampling, Reason: "红色偏暗"},
		})
		backendtest.Do(b.Studio, b.Owner, product.ReopenRevision, product.ReopenInput{RevisionInput: waived})
		for _, revision := range b.status().Tasks[0].Revisions {
			backendtest.Do(b.Studio, b.Owner, product.ResolveRevision, product.RevisionInput{Revision: revision.ID})
		}
		b.recordQuote("东莞一厂", product.Prices{UnitPrice: "18.5"})
		b.passAndSubmit()

		cheaper := product.Difference{Label: "单价", Before: "20.00", After: "18.50"}
		rework := b.approvalSeenBy(b.Approver).Rework
		if rework.Reason != "红色偏暗" || len(rework.Revisions) != 2 || !slices.Contains(rework.Differences, cheaper) {
			t.Errorf("got %+v", rework)
		}
		if owners := b.approvalSeenBy(b.Owner); len(owners.Rework.Differences) != 1 || owners.Approval.Quote != nil {
			t.Errorf("the owner, who may not see prices, got %+v", owners.Rework.Differences)
		}
		first := backendtest.Do(b.Studio, b.Approver, product.GetReview, product.ReviewInput{Input: b.project, Number: 1})
		if a := first.Approval; len(a.Revisions) != 1 || a.Revisions[0].Status != product.Waived || len(a.Revisions[0].Photos) != 1 ||
			a.Quote.UnitPrice != "20.00" || a.MaySign || len(first.Rounds) != 1 {
			t.Errorf("the rejected submission became %+v", a)
		}
		turnedDown(b, b.Approver, product.GetReview, product.ReviewInput{Input: b.project, Number: 3}, action.CodeNotFound, "2 次")
	})
}

func TestSendingBackToModelingClosesTheTasksAndReopensTheBrief(t *testing.T) {
	onBench(t, flow.Approval, func(t *testing.T, b bench) {
		back := product.RejectInput{ReturnInput: product.ReturnInput{Input: b.project, Stage: flow.Modeling}}
		turnedDown(b, b.Approver, product.Reject, back, action.CodeInvalid, "缺少原因")
		back.Reason = "比例不对"
		backendtest.Do(b.Studio, b.Approver, product.Reject, back)
		status := b.status()
		if status.Stage != flow.Modeling || status.Tasks[0].Status != product.TaskClosed || len(status.Briefs) != 2 ||
			status.Briefs[1].Confirmed {
			t.Errorf("got %s with tasks %+v and briefs %+v", status.Stage, status.Tasks, status.Briefs)
		}
		if !b.wasTold(b.Owner, "比例不对") {
			t.Error("the owner was not told the reason")
		}
	})
}

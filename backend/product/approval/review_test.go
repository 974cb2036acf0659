package approval_test

import (
	"slices"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
)

func TestAResubmissionShowsWhatChangedAndTheRejectedOneStaysAsItWas(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		b.RecordQuote("东莞一厂", product.Prices{UnitPrice: "20"})
		flaw := backendtest.Do(b.Studio, b.Owner, revision.Record, revision.RecordInput{
			TaskInput: b.Task, Text: "底座有缩水", Assets: []string{b.Picture(b.Owner).ID},
		})
		waived := revision.Input{Revision: flaw.ID}
		backendtest.Do(b.Studio, b.Owner, revision.Waive, revision.WaiveInput{Input: waived, Reason: "看不见"})
		passAndSubmit(b)
		backendtest.Do(b.Studio, b.Approver, approval.Reject, approval.RejectInput{
			ReturnInput: product.ReturnInput{Input: b.Project, Stage: flow.Sampling, Reason: "红色偏暗"},
		})
		backendtest.Do(b.Studio, b.Owner, revision.Reopen, revision.ReopenInput{Input: waived})
		for _, raised := range b.Shown().Tasks[0].Revisions {
			backendtest.Do(b.Studio, b.Owner, revision.Resolve, revision.Input{Revision: raised.ID})
		}
		b.RecordQuote("东莞一厂", product.Prices{UnitPrice: "18.5"})
		passAndSubmit(b)

		cheaper := product.Difference{Label: "单价", Before: "¥20", After: "¥18.50"}
		rework := approvalSeenBy(b, b.Approver).Rework
		if rework.Reason != "红色偏暗" || len(rework.Revisions) != 2 || !slices.Contains(rework.Differences, cheaper) {
			t.Errorf("got %+v", rework)
		}
		if owners := approvalSeenBy(b, b.Owner); len(owners.Rework.Differences) != 1 || owners.Approval.Quote != nil {
			t.Errorf("the owner, who may not see prices, got %+v", owners.Rework.Differences)
		}
		first := backendtest.Do(b.Studio, b.Approver, approval.GetReview, approval.ReviewInput{Input: b.Project, Number: 1})
		if a := first.Approval; len(a.Revisions) != 1 || a.Revisions[0].Status != product.Waived || len(a.Revisions[0].Photos) != 1 ||
			a.Quote.UnitPrice != "20.00" || a.MaySign || len(first.Rounds) != 1 {
			t.Errorf("the rejected submission became %+v", a)
		}
		producttest.Refused(b, b.Approver, approval.GetReview, approval.ReviewInput{Input: b.Project, Number: 3}, action.CodeNotFound, "2 次")
	})
}

func TestSendingBackToModelingClosesTheTasksAndReopensTheBrief(t *testing.T) {
	producttest.Each(t, flow.Approval, func(t *testing.T, b producttest.Bench) {
		back := approval.RejectInput{ReturnInput: product.ReturnInput{Input: b.Project, Stage: flow.Modeling}}
		producttest.Refused(b, b.Approver, approval.Reject, back, action.CodeInvalid, "缺少原因")
		back.Reason = "比例不对"
		backendtest.Do(b.Studio, b.Approver, approval.Reject, back)
		status := b.Shown()
		if status.Stage != flow.Modeling || status.Tasks[0].Status != product.TaskClosed || len(status.Briefs) != 2 ||
			status.Briefs[1].Confirmed {
			t.Errorf("got %s with tasks %+v and briefs %+v", status.Stage, status.Tasks, status.Briefs)
		}
		if !b.WasTold(b.Owner, "比例不对") {
			t.Error("the owner was not told the reason")
		}
	})
}

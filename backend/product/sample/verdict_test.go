package sample_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
)

// onWhiteModel gives a project whose only open task has a 白模 that has arrived.
func onWhiteModel(t *testing.T, test func(*testing.T, producttest.Bench)) {
	t.Helper()
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		backendtest.Do(b.Studio, b.Owner, sample.CancelTask, sample.CancelTaskInput{TaskInput: b.Task})
		order := sample.CreateTaskInput{Input: b.Project, Factory: "宏达", Due: "2027-01-20", Type: "白模"}
		backendtest.Do(b.Studio, b.Buyer, sample.CreateTask, order)
		backendtest.Do(b.Studio, b.Buyer, sample.Receive, sample.ReceiveInput{TaskInput: b.Task})
		b.Skip(time.Minute)
		test(t, b)
	})
}

// say runs an action as the owner, who does not answer if asked to confirm.
func say[In, Out any](b producttest.Bench, a action.Action[In, Out], in In) action.Reply[Out] {
	b.T.Helper()
	reply, err := a.Run(b.T.Context(), b.Runner, action.Request{Actor: b.Owner}, in)
	if err != nil {
		b.T.Fatal(err)
	}
	return reply
}

func TestAVerdictSaidTwiceDoesNotLandOnTheNextRound(t *testing.T) {
	onWhiteModel(t, func(t *testing.T, b producttest.Bench) {
		named := sample.NextRoundInput{TaskInput: b.Task, RoundType: "白模"}
		if first := say(b, sample.Pass, named); first.Confirmation != nil {
			t.Fatalf("a round that has arrived: %s", first.Summary)
		}
		producttest.Refused(b, b.Owner, sample.Pass, named, action.CodeRefused, "第 2 轮色板，不是「白模」")
		producttest.Refused(b, b.Owner, sample.Reject, sample.RejectInput{NextRoundInput: named}, action.CodeRefused, "不是「白模」")

		unnamed := sample.NextRoundInput{TaskInput: b.Task}
		for _, asked := range []action.Reply[product.SampleTask]{
			say(b, sample.Pass, unnamed), say(b, sample.Reject, sample.RejectInput{NextRoundInput: unnamed}),
		} {
			if asked.Confirmation == nil || !strings.Contains(asked.Summary, "还没有登记收到") {
				t.Errorf("a round still being made: %s", asked.Summary)
			}
		}
		if now := b.Shown().Tasks[1].Current(); now.Number != 2 || now.Status != product.Making {
			t.Errorf("the current round is %+v", now)
		}
	})
}

func TestAVerbSaidTwiceDoesNotLandOnAnotherFactory(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		backendtest.Do(b.Studio, b.Buyer, sample.CreateTask, sample.CreateTaskInput{Input: b.Project, Factory: "宏达", Due: "2027-01-25"})
		first := product.TaskInput{Task: "S-1"}
		backendtest.Do(b.Studio, b.Owner, sample.Receive, sample.ReceiveInput{TaskInput: first})
		producttest.Refused(b, b.Owner, sample.Receive, sample.ReceiveInput{TaskInput: b.Task}, action.CodeInvalid, "S-2")

		b.Skip(time.Hour)
		if got := backendtest.Do(b.Studio, b.Owner, sample.Receive, sample.ReceiveInput{TaskInput: b.Task}); got.ID != "S-2" {
			t.Errorf("an hour later, %s arrived", got.ID)
		}
		backendtest.Do(b.Studio, b.Owner, sample.Pass, sample.NextRoundInput{TaskInput: first})
		producttest.Refused(b, b.Owner, sample.Pass, sample.NextRoundInput{TaskInput: b.Task}, action.CodeInvalid, "S-2")
	})
}

func TestAPassIsUndoneOnceAndOnlyUntilSomethingBuildsOnIt(t *testing.T) {
	onWhiteModel(t, func(t *testing.T, b producttest.Bench) {
		undo := func() product.SampleTask {
			defer b.Skip(time.Second)
			return backendtest.Do(b.Studio, b.Owner, sample.UndoPass, sample.UndoPassInput{TaskInput: b.Task})
		}
		producttest.Refused(b, b.Owner, sample.UndoPass, sample.UndoPassInput{TaskInput: b.Task}, action.CodeRefused, "没有可以撤销")
		b.Pass()
		if now := undo().Current(); now.Number != 1 || now.Status != product.Received || now.DecidedBy != "" {
			t.Errorf("after the undo: %+v", now)
		}
		b.Pass()
		b.Pass()
		if now := undo().Current(); now.Type != "色板" || now.Status != product.Making {
			t.Errorf("the pass had marked it received, and now it is %+v", now)
		}
		producttest.Refused(b, b.Owner, sample.UndoPass, sample.UndoPassInput{TaskInput: b.Task}, action.CodeRefused, "没有可以撤销")

		task := b.Pass()
		promise := factory.PromiseInput{AnswerInput: factory.AnswerInput{Task: task.ID}, Date: "2027-02-01"}
		backendtest.Do(b.Studio, b.Buyer, factory.PromiseDate, promise)
		producttest.Refused(b, b.Owner, sample.UndoPass, sample.UndoPassInput{TaskInput: b.Task}, action.CodeRefused, "已经有了进展")

		b.Pass()
		b.Pass()
		backendtest.Do(b.Studio, b.Owner, approval.Submit, approval.SubmitInput{TaskInput: b.Task})
		backendtest.Do(b.Studio, b.Owner, approval.Withdraw, product.ReasonInput{Input: b.Project})
		producttest.Refused(b, b.Owner, sample.UndoPass, sample.UndoPassInput{TaskInput: b.Task}, action.CodeRefused, "提交过审批")
	})
}

func TestAPassedRoundTakesNoMorePhotos(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(_ *testing.T, b producttest.Bench) {
		task := b.Pass()
		photos := []string{b.Picture(b.Owner).ID}
		producttest.Refused(b, b.Owner, sample.AddPhotos, sample.PhotosInput{TaskInput: b.Task, Assets: photos}, action.CodeRefused, "已经通过")
		sent := factory.PhotosInput{AnswerInput: factory.AnswerInput{Task: task.ID}, Assets: photos}
		producttest.Refused(b, b.Owner, factory.SendPhotos, sent, action.CodeRefused, "已经通过")
	})
}

func TestFeedbackLeavesARoundWithTheFactory(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		b.Raise("照片上看耳朵太长")
		task := b.Shown().Tasks[0]
		if now := task.Current(); now.Status != product.Making {
			t.Errorf("the round is %s", now.Status)
		}
		backendtest.Do(b.Studio, b.Buyer, factory.Ship, factory.ShipInput{AnswerInput: factory.AnswerInput{Task: task.ID}, Tracking: "SF1"})
	})
}

func TestARoundWithNoDueDateWaitsForOne(t *testing.T) {
	onWhiteModel(t, func(t *testing.T, b producttest.Bench) {
		passed := say(b, sample.Pass, sample.NextRoundInput{TaskInput: b.Task})
		if !strings.Contains(passed.Summary, "还没有交期") || passed.Next[0].Action != sample.Update.Name || !b.WasTold(b.Buyer, "还没有交期") {
			t.Errorf("nobody is asked: %+v", passed.Outcome)
		}
		todo := func() []board.Row {
			return backendtest.Do(b.Studio, b.Buyer, board.GetTodo, product.Paging{}).Items
		}
		if rows := todo(); len(rows) != 1 || rows[0].WaitingFor != "等定 宏达 的交期" {
			t.Errorf("the buyer's list: %+v", rows)
		}
		moveDue(b, "2027-02-01", "")
		if rows := todo(); len(rows) != 0 {
			t.Errorf("with a date, the buyer's list: %+v", rows)
		}
	})
}

func TestARoundKeptForANewBriefIsSubmittedWithTheReason(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		keep := sample.KeepInput{TaskInput: b.Task, Reason: "只是改了笔误"}
		submit := approval.SubmitInput{TaskInput: b.Task}
		producttest.Refused(b, b.Owner, sample.Keep, keep, action.CodeRefused, "不用再沿用")
		b.WriteBrief(product.BriefSpec{Size: "110 mm"})
		producttest.Refused(b, b.Owner, sample.Keep, keep, action.CodeRefused, "还是草稿")
		backendtest.Do(b.Studio, b.Owner, brief.Confirm, b.Project)
		b.Pass()
		producttest.Refused(b, b.Owner, approval.Submit, submit, action.CodeRefused, "沿用")
		if row := backendtest.Do(b.Studio, b.Owner, board.GetRow, b.Project); !strings.Contains(row.WaitingFor, "沿用") {
			t.Errorf("the board says %q", row.WaitingFor)
		}
		backendtest.Do(b.Studio, b.Owner, sample.Keep, keep)
		backendtest.Do(b.Studio, b.Owner, approval.Submit, submit)

		// What comes later leaves the first submission as it was frozen.
		backendtest.Do(b.Studio, b.Owner, approval.Withdraw, product.ReasonInput{Input: b.Project})
		b.WriteBrief(product.BriefSpec{Colors: "红"})
		backendtest.Do(b.Studio, b.Owner, brief.Confirm, b.Project)
		producttest.Refused(b, b.Owner, approval.Submit, submit, action.CodeRefused, "v3")
		backendtest.Do(b.Studio, b.Buyer, sample.Keep, sample.KeepInput{TaskInput: b.Task, Reason: "已通知工厂"})
		backendtest.Do(b.Studio, b.Owner, approval.Submit, submit)

		review := backendtest.Do(b.Studio, b.Approver, approval.GetReview, approval.ReviewInput{Input: b.Project, Number: 1})
		first := review.Approval
		if kept := first.Round.KeptFor; first.Brief.Version != 2 || first.Round.BriefVersion != 1 || len(kept) != 1 ||
			kept[0].Reason != keep.Reason {
			t.Errorf("the first submission is of v%d, with %+v", first.Brief.Version, first.Round)
		}
		if want := []product.Difference{{Label: "尺寸", Before: "100 mm", After: "110 mm"}}; !slices.Equal(review.SinceSample, want) {
			t.Errorf("the approver is shown %+v", review.SinceSample)
		}
		if breaches, err := project.Breaches(t.Context(), b.Runner); err != nil || len(breaches) > 0 {
			t.Errorf("the doctor would find %q, %v", breaches, err)
		}
	})
}

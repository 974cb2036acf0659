package product_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// onWhiteModel gives a project whose only open task has a 白模 that has arrived.
func onWhiteModel(t *testing.T, test func(*testing.T, bench)) {
	t.Helper()
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		backendtest.Do(b.Studio, b.Owner, product.CancelTask, product.CancelTaskInput{TaskInput: b.task})
		order := product.CreateTaskInput{Input: b.project, Factory: "宏达", Due: "2027-01-20", Type: "白模"}
		backendtest.Do(b.Studio, b.Buyer, product.CreateTask, order)
		backendtest.Do(b.Studio, b.Buyer, product.ReceiveRound, product.ReceiveInput{TaskInput: b.task})
		b.Skip(time.Minute)
		test(t, b)
	})
}

// say runs an action as the owner, who does not answer if asked to confirm.
func say[In, Out any](b bench, a action.Action[In, Out], in In) action.Reply[Out] {
	b.t.Helper()
	reply, err := a.Run(b.t.Context(), b.Runner, action.Request{Actor: b.Owner}, in)
	if err != nil {
		b.t.Fatal(err)
	}
	return reply
}

func (b bench) pass() product.SampleTask {
	b.t.Helper()
	defer b.Skip(time.Second)
	return backendtest.Do(b.Studio, b.Owner, product.PassRound, product.NextRoundInput{TaskInput: b.task})
}

func TestAVerdictSaidTwiceDoesNotLandOnTheNextRound(t *testing.T) {
	onWhiteModel(t, func(t *testing.T, b bench) {
		named := product.NextRoundInput{TaskInput: b.task, RoundType: "白模"}
		if first := say(b, product.PassRound, named); first.Confirmation != nil {
			t.Fatalf("a round that has arrived: %s", first.Summary)
		}
		turnedDown(b, b.Owner, product.PassRound, named, action.CodeRefused, "第 2 轮色板，不是「白模」")
		turnedDown(b, b.Owner, product.RejectRound, product.RejectRoundInput{NextRoundInput: named}, action.CodeRefused, "不是「白模」")

		unnamed := product.NextRoundInput{TaskInput: b.task}
		for _, asked := range []action.Reply[product.SampleTask]{
			say(b, product.PassRound, unnamed), say(b, product.RejectRound, product.RejectRoundInput{NextRoundInput: unnamed}),
		} {
			if asked.Confirmation == nil || !strings.Contains(asked.Summary, "还没有登记收到") {
				t.Errorf("a round still being made: %s", asked.Summary)
			}
		}
		if now := b.status().Tasks[1].Current(); now.Number != 2 || now.Status != product.Making {
			t.Errorf("the current round is %+v", now)
		}
	})
}

func TestAVerbSaidTwiceDoesNotLandOnAnotherFactory(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		backendtest.Do(b.Studio, b.Buyer, product.CreateTask, product.CreateTaskInput{Input: b.project, Factory: "宏达", Due: "2027-01-25"})
		first := product.TaskInput{Task: "S-1"}
		backendtest.Do(b.Studio, b.Owner, product.ReceiveRound, product.ReceiveInput{TaskInput: first})
		turnedDown(b, b.Owner, product.ReceiveRound, product.ReceiveInput{TaskInput: b.task}, action.CodeInvalid, "S-2")

		b.Skip(time.Hour)
		if got := backendtest.Do(b.Studio, b.Owner, product.ReceiveRound, product.ReceiveInput{TaskInput: b.task}); got.ID != "S-2" {
			t.Errorf("an hour later, %s arrived", got.ID)
		}
		backendtest.Do(b.Studio, b.Owner, product.PassRound, product.NextRoundInput{TaskInput: first})
		turnedDown(b, b.Owner, product.PassRound, product.NextRoundInput{TaskInput: b.task}, action.CodeInvalid, "S-2")
	})
}

func TestAPassIsUndoneOnceAndOnlyUntilSomethingBuildsOnIt(t *testing.T) {
	onWhiteModel(t, func(t *testing.T, b bench) {
		undo := func() product.SampleTask {
			defer b.Skip(time.Second)
			return backendtest.Do(b.Studio, b.Owner, product.UndoPass, b.task)
		}
		turnedDown(b, b.Owner, product.UndoPass, b.task, action.CodeRefused, "没有可以撤销")
		b.pass()
		if now := undo().Current(); now.Number != 1 || now.Status != product.Received || now.DecidedBy != "" {
			t.Errorf("after the undo: %+v", now)
		}
		b.pass()
		b.pass()
		if now := undo().Current(); now.Type != "色板" || now.Status != product.Making {
			t.Errorf("the pass had marked it received, and now it is %+v", now)
		}
		turnedDown(b, b.Owner, product.UndoPass, b.task, action.CodeRefused, "没有可以撤销")

		task := b.pass()
		promise := product.PromiseInput{AnswerInput: product.AnswerInput{Task: task.ID}, Date: "2027-02-01"}
		backendtest.Do(b.Studio, b.Buyer, product.PromiseDate, promise)
		turnedDown(b, b.Owner, product.UndoPass, b.task, action.CodeRefused, "已经有了进展")

		b.pass()
		b.pass()
		backendtest.Do(b.Studio, b.Owner, product.Submit, product.SubmitInput{TaskInput: b.task})
		backendtest.Do(b.Studio, b.Owner, product.Withdraw, product.ReasonInput{Input: b.project})
		turnedDown(b, b.Owner, product.UndoPass, b.task, action.CodeRefused, "提交过审批")
	})
}

func TestAPassedRoundTakesNoMorePhotos(t *testing.T) {
	onBench(t, flow.Sampling, func(_ *testing.T, b bench) {
		task := b.pass()
		photos := []string{b.Picture(b.Owner).ID}
		turnedDown(b, b.Owner, product.AddPhotos, product.PhotosInput{TaskInput: b.task, Assets: photos}, action.CodeRefused, "已经通过")
		sent := product.FactoryPhotosInput{AnswerInput: product.AnswerInput{Task: task.ID}, Assets: photos}
		turnedDown(b, b.Owner, product.SendPhotos, sent, action.CodeRefused, "已经通过")
	})
}

func TestFeedbackLeavesARoundWithTheFactory(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		b.raise("照片上看耳朵太长")
		task := b.status().Tasks[0]
		if now := task.Current(); now.Status != product.Making {
			t.Errorf("the round is %s", now.Status)
		}
		backendtest.Do(b.Studio, b.Buyer, product.ShipSample, product.ShipInput{AnswerInput: product.AnswerInput{Task: task.ID}, Tracking: "SF1"})
	})
}

func TestARoundWithNoDueDateWaitsForOne(t *testing.T) {
	onWhiteModel(t, func(t *testing.T, b bench) {
		passed := say(b, product.PassRound, product.NextRoundInput{TaskInput: b.task})
		if !strings.Contains(passed.Summary, "还没有交期") || passed.Next[0].Action != product.UpdateRound.Name || !b.wasTold(b.Buyer, "还没有交期") {
			t.Errorf("nobody is asked: %+v", passed.Outcome)
		}
		todo := func() []product.BoardRow {
			return backendtest.Do(b.Studio, b.Buyer, product.GetTodo, product.Paging{}).Items
		}
		if rows := todo(); len(rows) != 1 || rows[0].WaitingFor != "等定 宏达 的交期" {
			t.Errorf("the buyer's list: %+v", rows)
		}
		b.moveDue("2027-02-01", "")
		if rows := todo(); len(rows) != 0 {
			t.Errorf("with a date, the buyer's list: %+v", rows)
		}
	})
}

func TestARoundKeptForANewBriefIsSubmittedWithTheReason(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		keep := product.KeepRoundInput{TaskInput: b.task, Reason: "只是改了笔误"}
		submit := product.SubmitInput{TaskInput: b.task}
		turnedDown(b, b.Owner, product.KeepRound, keep, action.CodeRefused, "不用再沿用")
		b.writeBrief(product.BriefSpec{Size: "110 mm"})
		turnedDown(b, b.Owner, product.KeepRound, keep, action.CodeRefused, "还是草稿")
		backendtest.Do(b.Studio, b.Owner, product.ConfirmBrief, b.project)
		b.pass()
		turnedDown(b, b.Owner, product.Submit, submit, action.CodeRefused, "沿用")
		if row := backendtest.Do(b.Studio, b.Owner, product.GetBoardRow, b.project); !strings.Contains(row.WaitingFor, "沿用") {
			t.Errorf("the board says %q", row.WaitingFor)
		}
		backendtest.Do(b.Studio, b.Owner, product.KeepRound, keep)
		backendtest.Do(b.Studio, b.Owner, product.Submit, submit)

		// What comes later leaves the first submission as it was frozen.
		backendtest.Do(b.Studio, b.Owner, product.Withdraw, product.ReasonInput{Input: b.project})
		b.writeBrief(product.BriefSpec{Colors: "红"})
		backendtest.Do(b.Studio, b.Owner, product.ConfirmBrief, b.project)
		turnedDown(b, b.Owner, product.Submit, submit, action.CodeRefused, "v3")
		backendtest.Do(b.Studio, b.Buyer, product.KeepRound, product.KeepRoundInput{TaskInput: b.task, Reason: "已通知工厂"})
		backendtest.Do(b.Studio, b.Owner, product.Submit, submit)

		review := backendtest.Do(b.Studio, b.Approver, product.GetReview, product.ReviewInput{Input: b.project, Number: 1})
		first := review.Approval
		if kept := first.Round.KeptFor; first.Brief.Version != 2 || first.Round.BriefVersion != 1 || len(kept) != 1 || kept[0].Reason != keep.Reason {
			t.Errorf("the first submission is of v%d, with %+v", first.Brief.Version, first.Round)
		}
		if want := []product.Difference{{Label: "尺寸", Before: "100 mm", After: "110 mm"}}; !slices.Equal(review.SinceSample, want) {
			t.Errorf("the approver is shown %+v", review.SinceSample)
		}
		if breaches, err := product.Breaches(t.Context(), b.Runner); err != nil || len(breaches) > 0 {
			t.Errorf("the doctor would find %q, %v", breaches, err)
		}
	})
}

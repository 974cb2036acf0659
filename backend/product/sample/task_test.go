package sample_test

import (
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
)

func TestATaskNeedsAConfirmedBriefAndAQuoteNeedsABuyer(t *testing.T) {
	producttest.Each(t, flow.Modeling, func(t *testing.T, b producttest.Bench) {
		order := sample.CreateTaskInput{Input: b.Project, Factory: "东莞一厂", Due: "2027年1月20日", Quote: "800.50"}
		producttest.Refused(b, b.Buyer, sample.CreateTask, order, action.CodeRefused, "还没有建模需求单")
		b.WriteBrief(product.BriefSpec{Size: "100 mm", Material: "PVC"})
		producttest.Refused(b, b.Buyer, sample.CreateTask, order, action.CodeRefused, "还没有确认")
		backendtest.Do(b.Studio, b.Owner, brief.Confirm, b.Project)
		producttest.Refused(b, b.Owner, sample.CreateTask, order, action.CodeForbidden, "报价")
		producttest.Refused(b, b.Member, sample.CreateTask, order, action.CodeForbidden, "权限")

		task := backendtest.Do(b.Studio, b.Buyer, sample.CreateTask, order)
		status := b.Shown()
		if task.Current().Due != "2027-01-20" || status.Stage != flow.Sampling || status.Quotes[0].SampleFee != "800.50" {
			t.Errorf("got task %+v at %s with quotes %+v", task, status.Stage, status.Quotes)
		}
		order.Factory = "东莞 一厂"
		producttest.Refused(b, b.Buyer, sample.CreateTask, order, action.CodeConflict, task.ID)
	})
}

func TestSeveralFactoriesKeepTheirOwnRoundsAndNumbers(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		b.Raise("耳朵太长")
		order := sample.CreateTaskInput{Input: b.Project, Factory: "汕头二厂", Due: "2027-01-25"}
		second := backendtest.Do(b.Studio, b.Buyer, sample.CreateTask, order)
		producttest.Refused(b, b.Member, revision.Record, revision.RecordInput{TaskInput: b.Task, Text: "站不稳"}, action.CodeInvalid, second.ID)

		b.Task.Task = second.ID
		raised := b.Raise("站不稳")
		if raised.Number != 1 {
			t.Errorf("the second factory's first revision is number %d", raised.Number)
		}
		backendtest.Do(b.Studio, b.Owner, revision.Resolve, revision.Input{Revision: raised.ID})
		backendtest.Do(b.Studio, b.Owner, sample.Pass, sample.NextRoundInput{TaskInput: b.Task})
		if tasks := b.Shown().Tasks; tasks[0].Hindrance == "" || tasks[1].Hindrance != "" {
			t.Errorf("hindrances are %q and %q, want only the first", tasks[0].Hindrance, tasks[1].Hindrance)
		}

		cancelled := backendtest.Do(b.Studio, b.Buyer, sample.CancelTask, sample.CancelTaskInput{TaskInput: b.Task})
		if cancelled.Status != product.TaskCancelled || !cancelled.Current().Superseded {
			t.Errorf("a cancelled task's pass still counts: %+v", cancelled)
		}
		producttest.Refused(b, b.Member, revision.Record, revision.RecordInput{TaskInput: b.Task, Text: "掉漆"}, action.CodeRefused, "已经结束")
	})
}

func TestASampleIsLateFromTheDayAfterItsDueDateUntilItArrives(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		late := func() int { return b.Shown().Tasks[0].Current().DaysLate }
		b.Skip(16*24*time.Hour + 13*time.Hour) // 23:00 on the due date.
		if late() != 0 {
			t.Error("it is late on its due date")
		}
		b.Skip(2 * time.Hour)
		if late() != 1 {
			t.Errorf("it is %d days late the next morning", late())
		}
		arrival := sample.ReceiveInput{TaskInput: b.Task, Received: "2027-01-22"}
		producttest.Refused(b, b.Owner, sample.Receive, arrival, action.CodeInvalid, "还没到")
		arrival.Received = "2027-01-18"
		round := backendtest.Do(b.Studio, b.Owner, sample.Receive, arrival).Current()
		if round.Status != product.Received || round.DaysLate != 0 || round.ReceivedAt.Format(time.DateOnly) != "2027-01-18" {
			t.Errorf("got %+v, want it received on the 18th", round)
		}
		producttest.Refused(b, b.Owner, sample.Receive, arrival, action.CodeRefused, "已经收到")

		backendtest.Do(b.Studio, b.Owner, sample.Update, sample.UpdateInput{
			ReceiveInput: sample.ReceiveInput{TaskInput: b.Task}, Clear: []string{"received"},
		})
		if late() != 1 {
			t.Error("after the receipt was undone, it is not late again")
		}
	})
}

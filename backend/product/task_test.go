package product_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// bench is one project on a studio's workbench.
type bench struct {
	*backendtest.Studio

	t       *testing.T
	project product.Input
	task    product.TaskInput
}

func onBench(t *testing.T, stage flow.Stage, test func(*testing.T, bench)) {
	t.Helper()
	t.Parallel()
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		code := s.ProjectAt("醒狮", stage)
		test(t, bench{Studio: s, t: t, project: product.Input{Project: code}, task: product.TaskInput{Project: code}})
	})
}

func (b bench) status() product.Status { return b.Status(b.project.Project) }

// seenBy returns a request that carries the version which the actor sees now, as a form does.
func (b bench) seenBy(actor action.Actor) action.Request {
	b.t.Helper()
	reply, err := product.GetStatus.Run(b.t.Context(), b.Runner, action.Request{Actor: actor}, b.project)
	if err != nil {
		b.t.Fatal(err)
	}
	return action.Request{Actor: actor, Seen: reply.Version}
}

func (b bench) wasTold(actor action.Actor, words string) bool {
	return slices.ContainsFunc(backendtest.Do(b.Studio, b.Admin, notice.List, notice.ListInput{}).Items, func(r notice.Record) bool {
		return r.Recipient == actor.Name && strings.Contains(r.Text, words)
	})
}

// turnedDown checks that an action fails with the code, and that its message holds the words.
func turnedDown[In, Out any](b bench, actor action.Actor, a action.Action[In, Out], in In, code action.ErrorCode, words string) {
	b.t.Helper()
	backendtest.Refused(b.Studio, actor, a, in, code, words)
}

func TestATaskNeedsAConfirmedBriefAndAQuoteNeedsABuyer(t *testing.T) {
	onBench(t, flow.Modeling, func(t *testing.T, b bench) {
		order := product.CreateTaskInput{Input: b.project, Factory: "东莞一厂", Due: "2027年1月20日", Quote: "800.50"}
		turnedDown(b, b.Buyer, product.CreateTask, order, action.CodeRefused, "还没有建模需求单")
		b.writeBrief(product.BriefSpec{Size: "100 mm", Material: "PVC"})
		turnedDown(b, b.Buyer, product.CreateTask, order, action.CodeRefused, "还没有确认")
		backendtest.Do(b.Studio, b.Owner, product.ConfirmBrief, b.project)
		turnedDown(b, b.Owner, product.CreateTask, order, action.CodeForbidden, "报价")
		turnedDown(b, b.Member, product.CreateTask, order, action.CodeForbidden, "权限")

		task := backendtest.Do(b.Studio, b.Buyer, product.CreateTask, order)
		status := b.status()
		if task.Current().Due != "2027-01-20" || status.Stage != flow.Sampling || status.Quotes[0].SampleFee != "800.50" {
			t.Errorf("got task %+v at %s with quotes %+v", task, status.Stage, status.Quotes)
		}
		order.Factory = "东莞 一厂"
		turnedDown(b, b.Buyer, product.CreateTask, order, action.CodeConflict, task.ID)
	})
}

func TestSeveralFactoriesKeepTheirOwnRoundsAndNumbers(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		b.raise("耳朵太长")
		order := product.CreateTaskInput{Input: b.project, Factory: "汕头二厂", Due: "2027-01-25"}
		second := backendtest.Do(b.Studio, b.Buyer, product.CreateTask, order)
		turnedDown(b, b.Member, product.RecordFeedback, product.FeedbackInput{TaskInput: b.task, Text: "站不稳"}, action.CodeInvalid, second.ID)

		b.task.Task = second.ID
		revision := b.raise("站不稳")
		if revision.Number != 1 {
			t.Errorf("the second factory's first revision is number %d", revision.Number)
		}
		backendtest.Do(b.Studio, b.Owner, product.ResolveRevision, product.RevisionInput{Revision: revision.ID})
		backendtest.Do(b.Studio, b.Owner, product.PassRound, product.NextRoundInput{TaskInput: b.task})
		if tasks := b.status().Tasks; tasks[0].Hindrance == "" || tasks[1].Hindrance != "" {
			t.Errorf("hindrances are %q and %q, want only the first", tasks[0].Hindrance, tasks[1].Hindrance)
		}

		cancelled := backendtest.Do(b.Studio, b.Buyer, product.CancelTask, product.CancelTaskInput{TaskInput: b.task})
		if cancelled.Status != product.TaskCancelled || !cancelled.Current().Superseded {
			t.Errorf("a cancelled task's pass still counts: %+v", cancelled)
		}
		turnedDown(b, b.Member, product.RecordFeedback, product.FeedbackInput{TaskInput: b.task, Text: "掉漆"}, action.CodeRefused, "已经结束")
	})
}

func TestASampleIsLateFromTheDayAfterItsDueDateUntilItArrives(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		late := func() int { return b.status().Tasks[0].Current().DaysLate }
		b.Skip(16*24*time.Hour + 13*time.Hour) // 23:00 on the due date.
		if late() != 0 {
			t.Error("it is late on its due date")
		}
		b.Skip(2 * time.Hour)
		if late() != 1 {
			t.Errorf("it is %d days late the next morning", late())
		}
		arrival := product.ReceiveInput{TaskInput: b.task, Received: "2027-01-22"}
		turnedDown(b, b.Owner, product.ReceiveRound, arrival, action.CodeInvalid, "还没到")
		arrival.Received = "2027-01-18"
		round := backendtest.Do(b.Studio, b.Owner, product.ReceiveRound, arrival).Current()
		if round.Status != product.Received || round.DaysLate != 0 || round.ReceivedAt.Format(time.DateOnly) != "2027-01-18" {
			t.Errorf("got %+v, want it received on the 18th", round)
		}
		turnedDown(b, b.Owner, product.ReceiveRound, arrival, action.CodeRefused, "已经收到")

		backendtest.Do(b.Studio, b.Owner, product.UpdateRound, product.UpdateRoundInput{
			ReceiveInput: product.ReceiveInput{TaskInput: b.task}, Clear: []string{"received"},
		})
		if late() != 1 {
			t.Error("after the receipt was undone, it is not late again")
		}
	})
}

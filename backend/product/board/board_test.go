package board_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
)

func onBoard(s *backendtest.Studio, actor action.Actor, in board.ListInput) string {
	var titles []string
	for _, row := range backendtest.Do(s, actor, board.List, in).Items {
		titles = append(titles, row.Title)
	}
	return strings.Join(titles, " ")
}

func TestBoardFollowsTheBall(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		in := product.Input{Project: s.ProjectAt("醒狮", flow.Modeling)}
		task := product.TaskInput{Project: in.Project}
		// Days pass before each look, so the count is right only if it restarted with the last step.
		expect := func(days int, turn product.Party, words string, late int) {
			t.Helper()
			producttest.SkipDays(s, days)
			row := backendtest.Do(s, s.Member, board.GetRow, in)
			if row.Turn != turn || !strings.Contains(row.WaitingFor, words) || row.DaysWaiting != days || row.DaysLate != late {
				t.Errorf("want %s for %q; got %s for %q, %d days, %d late", turn, words, row.Turn, row.WaitingFor, row.DaysWaiting, row.DaysLate)
			}
		}
		deliver := func() {
			backendtest.Do(s, s.Modeler, modeling.Deliver, modeling.DeliverInput{Input: in, Assets: []string{s.Picture(s.Modeler).ID}})
		}
		expect(1, product.PartyStudio, "写建模需求单", 0)
		spec := product.BriefSpec{Size: "100 mm", Material: "PVC", Due: "2027-01-08"}
		backendtest.Do(s, s.Owner, brief.Write, brief.WriteInput{Input: in, BriefSpec: spec})
		expect(1, product.PartyStudio, "确认建模需求单", 0)
		backendtest.Do(s, s.Owner, brief.Confirm, in)
		expect(3, product.PartyModeler, "交付模型", 1)
		deliver()
		expect(1, product.PartyStudio, "等验收", 0)
		backendtest.Do(s, s.Owner, modeling.Reject, modeling.RejectInput{DeliveryInput: modeling.DeliveryInput{Input: in}, Reason: "头再大点"})
		expect(1, product.PartyModeler, "修改模型", 0)
		deliver()
		backendtest.Do(s, s.Owner, modeling.Accept, modeling.DeliveryInput{Input: in})
		expect(1, product.PartyStudio, "下打样任务", 0)
		backendtest.Do(s, s.Owner, sample.CreateTask, sample.CreateTaskInput{Input: in, Factory: "一厂", Due: "2027-01-14", Type: "白模"})
		expect(4, product.PartyFactory, "一厂 逾期 2 天", 2)
		shipped := sample.ReceiveInput{TaskInput: task, RoundDetails: product.RoundDetails{Shipped: "2027-01-16"}}
		backendtest.Do(s, s.Owner, sample.Update, sample.UpdateInput{ReceiveInput: shipped})
		expect(1, product.PartyCourier, "已寄出", 3)
		backendtest.Do(s, s.Owner, sample.Receive, sample.ReceiveInput{TaskInput: task})
		expect(2, product.PartyStudio, "等验样", 0)
		backendtest.Do(s, s.Owner, sample.Pass, sample.NextRoundInput{TaskInput: task, Type: "产前样", Due: "2027-02-01"})
		expect(1, product.PartyFactory, "等 一厂 出样", 0)
		backendtest.Do(s, s.Owner, sample.Pass, sample.NextRoundInput{TaskInput: task})
		expect(1, product.PartyStudio, "提交审批", 0)
		backendtest.Do(s, s.Owner, approval.Submit, approval.SubmitInput{TaskInput: task})
		expect(2, product.PartyApprover, "等审批", 0)
	})
}

func TestBoardPutsTheWorstFirstAndAnswersTheDailyQuestions(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		sampling := func(title, due string) product.TaskInput {
			in := project.StartAtInput{CreateInput: project.CreateInput{Title: title}, Stage: flow.Sampling, Factory: "一厂", Due: due}
			return product.TaskInput{Project: backendtest.Do(s, s.Owner, project.StartAt, in).ID}
		}
		s.ProjectAt("暂停", flow.OnHold)
		s.ProjectAt("久等", flow.Approval)
		producttest.SkipDays(s, 1)
		stuck := sampling("三轮", "2027-03-01")
		for range 2 {
			backendtest.Do(s, s.Owner, sample.Reject, sample.RejectInput{
				NextRoundInput: sample.NextRoundInput{TaskInput: stuck, Due: "2027-03-01"}, Reason: "耳朵歪了",
			})
		}
		producttest.SkipDays(s, 1)
		sampling("快到", "2027-01-22")
		sampling("逾期", "2027-01-20")
		backendtest.Do(s, s.Owner, project.Create, project.CreateInput{Title: "告急", Launch: "2027-02-14", Private: true})
		producttest.SkipDays(s, 15) // It is 21 January.

		for in, want := range map[board.ListInput]string{
			{}: "逾期 告急 久等 三轮 快到 暂停", {Limit: 2, Offset: 1}: "告急 久等", {Limit: 1, PerStage: true}: "逾期 告急 久等 暂停",
			{Focus: product.FocusLate}: "逾期", {Focus: product.FocusAtRisk}: "告急", {Focus: product.FocusArriving}: "快到",
			{Focus: product.FocusStuck}: "三轮", {Focus: product.FocusMine}: "逾期 告急",
			{Turn: product.PartyApprover}: "久等", {Stage: flow.OnHold}: "暂停", {Query: "Ｐ-3 三"}: "三轮",
			{Query: "p3"}: "三轮",
		} {
			if got := onBoard(s, s.Owner, in); got != want {
				t.Errorf("%+v lists %q, want %q", in, got, want)
			}
		}
		if got := onBoard(s, s.Approver, board.ListInput{Focus: product.FocusMine}); got != "久等" {
			t.Errorf("%q waits for the approver", got)
		}
		board := backendtest.Do(s, s.Member, board.List, board.ListInput{Stage: flow.Sampling})
		if board.Total != 3 || board.ByStage[flow.Collecting]+board.ByFocus[product.FocusAtRisk] != 0 || board.ByStage[flow.Approval] != 1 {
			t.Errorf("an outsider's counts: %d, %v, %v", board.Total, board.ByStage, board.ByFocus)
		}
	})
}

func TestStatisticsLeaveOutPausesAndWhatTheReaderMayNotSee(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		collect := func(days, paused int) {
			in := product.Input{Project: s.ProjectAt("醒狮", flow.Collecting)}
			backendtest.Do(s, s.Owner, project.Hold, product.ReasonInput{Input: in})
			producttest.SkipDays(s, paused)
			backendtest.Do(s, s.Owner, project.Resume, in)
			producttest.SkipDays(s, days)
			backendtest.Do(s, s.Owner, concept.Add, concept.AddInput{Input: in, Assets: []string{s.Picture(s.Owner).ID}})
		}
		start := func(factory string, private bool) product.TaskInput {
			in := project.StartAtInput{
				CreateInput: project.CreateInput{Title: "补录", Private: private}, Stage: flow.Sampling, Factory: factory, Due: "2027-01-06",
			}
			project := product.Input{Project: backendtest.Do(s, s.Owner, project.StartAt, in).ID}
			for _, fee := range []money.Yuan{"900", "800.50"} {
				offer := product.QuoteInput{Input: project, Factory: factory, Prices: product.Prices{SampleFee: fee}}
				backendtest.Do(s, s.Manager, quote.Record, offer)
			}
			return product.TaskInput{Project: project.Project}
		}
		punctual, tardy := start("一厂", false), start("一厂", false)
		start("保密厂", true)
		collect(2, 0) // It is 6 January.
		next := sample.NextRoundInput{TaskInput: punctual, Due: "2027-03-01"}
		backendtest.Do(s, s.Owner, sample.Reject, sample.RejectInput{NextRoundInput: next, Reason: "偏色"})
		collect(3, 1)
		backendtest.Do(s, s.Owner, sample.Receive, sample.ReceiveInput{TaskInput: tardy})
		collect(10, 0)

		stats := backendtest.Do(s, s.Member, board.GetStatistics, struct{}{})
		timed := slices.DeleteFunc(stats.Stages, func(stage product.StageTime) bool { return stage.Projects == 0 })
		if diff := cmp.Diff([]product.StageTime{{Stage: flow.Collecting, Projects: 3, MedianDays: 3, LongestDays: 10}}, timed); diff != "" {
			t.Error(diff)
		}
		want := []product.FactoryRecord{{Name: "一厂", Tasks: 2, Rounds: 3, OnTime: 1, Late: 1, DaysLate: 4}}
		if diff := cmp.Diff(want, stats.Factories); diff != "" {
			t.Errorf("for a member: %s", diff)
		}
		want[0].SampleFees = "1601.00"
		want = append(want, product.FactoryRecord{Name: "保密厂", Tasks: 1, Rounds: 1, Late: 1, DaysLate: 14, SampleFees: "800.50"})
		if diff := cmp.Diff(want, backendtest.Do(s, s.Manager, board.GetStatistics, struct{}{}).Factories); diff != "" {
			t.Errorf("for a manager: %s", diff)
		}
	})
}

func TestTheBoardAndTheNextStepsNameTheSameWait(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		start := func(stage flow.Stage) product.Input {
			in := project.StartAtInput{CreateInput: project.CreateInput{Title: "醒狮"}, Stage: stage}
			return product.Input{Project: backendtest.Do(s, s.Owner, project.StartAt, in).ID}
		}
		expect := func(in product.Input, words, step string) {
			t.Helper()
			reply, err := board.GetRow.Run(t.Context(), s.Runner, action.Request{Actor: s.Owner}, in)
			if err != nil || reply.Result.WaitingFor != words || reply.Next[0].Action != step {
				t.Errorf("want %s and %s; got %q and %v, %v", words, step, reply.Result.WaitingFor, reply.Next, err)
			}
		}
		expect(start(flow.Concept), "等出图", concept.Add.Name)

		in := product.Input{Project: s.ProjectAt("石狮", flow.Modeling)}
		spec := product.BriefSpec{Size: "100 mm", Material: "PVC", Due: "2027-01-08"}
		backendtest.Do(s, s.Owner, brief.Write, brief.WriteInput{Input: in, BriefSpec: spec})
		backendtest.Do(s, s.Owner, brief.Confirm, in)
		expect(in, "等交付模型", modeling.Deliver.Name)
	})
}

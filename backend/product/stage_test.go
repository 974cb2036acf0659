package product_test

import (
	"slices"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

func TestHeldProjectTakesNoWorkAndResumesWhereItWas(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		hold := product.ReasonInput{Input: b.project, Reason: "春节 100%"}
		turnedDown(b, b.Member, product.Hold, hold, action.CodeForbidden, "权限")
		backendtest.Do(b.Studio, b.Manager, product.Hold, hold)
		if !b.wasTold(b.Owner, "暂停了项目（春节 100%）") {
			t.Error("the owner was not told")
		}
		turnedDown(b, b.Owner, product.Update, product.UpdateInput{Input: b.project, Title: "舞狮"}, action.CodeRefused, "先恢复")
		turnedDown(b, b.Owner, product.Advance, product.AdvanceInput{Input: b.project, To: flow.Concept}, action.CodeRefused, "先恢复")
		if got := backendtest.Do(b.Studio, b.Owner, product.Resume, b.project); got.Stage != flow.Sampling || got.HeldFrom != "" {
			t.Errorf("resumed as %+v", got)
		}
	})
}

func TestCancellingClosesEverything(t *testing.T) {
	onBench(t, flow.Approval, func(t *testing.T, b bench) {
		cancel := product.ReasonInput{Input: b.project}
		reply, err := product.Cancel.Run(t.Context(), b.Runner, action.Request{Actor: b.Owner}, cancel)
		if err != nil || reply.Confirmation == nil || b.status().Stage != flow.Approval {
			t.Fatalf("unconfirmed: %+v, %v", reply, err)
		}
		backendtest.Do(b.Studio, b.Owner, product.Cancel, cancel)
		if got := b.status(); got.Tasks[0].Status != product.TaskClosed || got.Approvals[0].Status != product.Voided || len(got.Allowed) > 0 {
			t.Errorf("cancelled as %+v", got)
		}
		turnedDown(b, b.Owner, product.Resume, b.project, action.CodeRefused, "已经结束")
	})
}

func TestGoingBackSupersedesAndDeletesNothing(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		back := func(to flow.Stage) product.ReturnInput {
			return product.ReturnInput{Input: b.project, Stage: to, Reason: "头太小"}
		}
		chosen := func() bool {
			return slices.ContainsFunc(b.status().Concepts, func(c product.Concept) bool { return c.Selected })
		}
		backendtest.Do(b.Studio, b.Owner, product.PassRound, product.NextRoundInput{TaskInput: product.TaskInput{Project: b.project.Project}})
		turnedDown(b, b.Owner, product.Return, back(flow.Collecting), action.CodeRefused, "可以退回到：「方案筛选」「建模中」")
		turnedDown(b, b.Owner, product.Return, back("done"), action.CodeInvalid, "没有「done」这个阶段")

		backendtest.Do(b.Studio, b.Owner, product.Return, back(flow.Modeling))
		got := b.status()
		if !got.Tasks[0].Current().Superseded || got.Tasks[0].Status != product.TaskClosed || !chosen() {
			t.Errorf("back at modeling with %+v", got.Tasks)
		}
		if len(got.Briefs) != 2 || !got.Briefs[0].Confirmed || got.Briefs[1].Confirmed {
			t.Errorf("back at modeling with %+v", got.Briefs)
		}
		backendtest.Do(b.Studio, b.Owner, product.Return, back(flow.Concept))
		if got := b.status(); got.Stage != flow.Concept || len(got.Concepts) != 2 || chosen() {
			t.Errorf("back at concept as %+v", got)
		}
	})
}

func TestAdvanceSkipsNoRule(t *testing.T) {
	onBench(t, flow.Concept, func(t *testing.T, b bench) {
		to := func(stage flow.Stage) product.AdvanceInput { return product.AdvanceInput{Input: b.project, To: stage} }
		turnedDown(b, b.Owner, product.Advance, to(flow.Approved), action.CodeRefused, "不能从「方案筛选」直接到")
		turnedDown(b, b.Owner, product.Advance, to(flow.Modeling), action.CodeRefused, "concept")
		choose := to(flow.Modeling)
		choose.Concept = b.status().Concepts[0].ID
		turnedDown(b, b.Member, product.Advance, choose, action.CodeForbidden, "权限")
		backendtest.Do(b.Studio, b.Owner, product.Advance, choose)

		order := to(flow.Sampling)
		order.Factory, order.Due = "一厂", "2027-02-01"
		turnedDown(b, b.Owner, product.Advance, order, action.CodeRefused, "需求单")
		reply, err := product.Advance.Run(t.Context(), b.Runner, action.Request{Actor: b.Owner}, to(flow.Cancelled))
		if err != nil || reply.Confirmation == nil || b.status().Stage != flow.Modeling {
			t.Errorf("cancelling by advancing must ask first: %+v, %v", reply, err)
		}

		submitted := product.AdvanceInput{Input: product.Input{Project: b.ProjectAt("石狮", flow.Approval)}, To: flow.Approved}
		turnedDown(b, b.Approver, product.Advance, submitted, action.CodeRefused, "请由审批人通过")
	})
}

func TestStartingMidwayNeverMakesAPass(t *testing.T) {
	onBench(t, flow.Collecting, func(t *testing.T, b bench) {
		in := product.StartAtInput{CreateInput: product.CreateInput{Title: "石狮"}, Stage: flow.Approval}
		turnedDown(b, b.Member, product.StartAt, in, action.CodeInvalid, "只能从")
		in.Stage, in.Assets = flow.Sampling, []string{b.Picture(b.Member).ID}
		turnedDown(b, b.Member, product.StartAt, in, action.CodeInvalid, "工厂")
		in.Factory, in.Due = "一厂", "2026年12月28日"
		got := b.Status(backendtest.Do(b.Studio, b.Member, product.StartAt, in).ID)
		if round := got.Tasks[0].Current(); !got.CarriedIn || !got.Concepts[0].Selected || got.Briefs[0].Confirmed || round.DaysLate != 7 {
			t.Errorf("carried in as %+v", got)
		}
		submit := product.SubmitInput{TaskInput: product.TaskInput{Project: got.ID}}
		turnedDown(b, b.Member, product.Submit, submit, action.CodeRefused, "")
	})
}

func TestUpdateRecordsOnlyWhatChanged(t *testing.T) {
	onBench(t, flow.Collecting, func(t *testing.T, b bench) {
		update := func(in product.UpdateInput) product.Project {
			in.Input = b.project
			return backendtest.Do(b.Studio, b.Owner, product.Update, in)
		}
		if got := update(product.UpdateInput{Launch: new("2027/5/1"), Description: new("红配金")}); got.Launch != "2027-05-01" {
			t.Errorf("the launch is %q", got.Launch)
		}
		view, events := b.seenBy(b.Manager), len(b.status().History)
		if update(product.UpdateInput{Launch: new("2027-05-01"), Owner: b.Owner.Name}); len(b.status().History) != events {
			t.Error("saving the same again left a line in the history")
		}
		if got := update(product.UpdateInput{Launch: new("")}); got.Launch != "" || got.Description != "红配金" {
			t.Errorf("after clearing the launch: %+v", got)
		}
		_, err := product.Update.Run(t.Context(), b.Runner, view, product.UpdateInput{Input: b.project, Title: "舞狮"})
		if !action.HasCode(err, action.CodeConflict) {
			t.Errorf("a stale form: %v", err)
		}
		turnedDown(b, b.Owner, product.Update, product.UpdateInput{Input: b.project, Launch: new("2027-02-30")}, action.CodeInvalid, "日期")
	})
}

func TestPrivateProjectLeavesItsGroupButNotItsLastOwner(t *testing.T) {
	onBench(t, flow.Collecting, func(t *testing.T, b bench) {
		bind := product.BindGroupInput{Input: b.project, Chat: "oc_1"}
		backendtest.Do(b.Studio, b.Owner, product.BindGroup, bind)
		backendtest.Do(b.Studio, b.Owner, product.Update, product.UpdateInput{Input: b.project, Private: new(true), Owner: b.Designer.Name})
		got := backendtest.Do(b.Studio, b.Owner, product.GetStatus, b.project)
		unbound := slices.ContainsFunc(got.History, func(e product.Event) bool { return e.Summary == "解除了群聊绑定" })
		if !unbound || got.Owner != b.Designer.Name || !b.wasTold(b.Designer, "交给你负责") {
			t.Errorf("handed over as %+v", got)
		}
		turnedDown(b, b.Designer, product.BindGroup, bind, action.CodeRefused, "保密")
		turnedDown(b, b.Member, product.GetStatus, b.project, action.CodeNotFound, "找不到")
	})
}

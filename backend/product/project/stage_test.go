package project_test

import (
	"slices"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
)

func TestHeldProjectTakesNoWorkAndResumesWhereItWas(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		hold := product.ReasonInput{Input: b.Project, Reason: "春节 100%"}
		producttest.Refused(b, b.Member, project.Hold, hold, action.CodeForbidden, "权限")
		backendtest.Do(b.Studio, b.Manager, project.Hold, hold)
		if !b.WasTold(b.Owner, "暂停了项目（春节 100%）") {
			t.Error("the owner was not told")
		}
		producttest.Refused(b, b.Owner, project.Update, project.UpdateInput{Input: b.Project, Title: "舞狮"}, action.CodeRefused, "先恢复")
		producttest.Refused(b, b.Owner, project.Advance, project.AdvanceInput{Input: b.Project, To: flow.Concept}, action.CodeRefused, "先恢复")
		if got := backendtest.Do(b.Studio, b.Owner, project.Resume, b.Project); got.Stage != flow.Sampling || got.HeldFrom != "" {
			t.Errorf("resumed as %+v", got)
		}
	})
}

func TestCancellingClosesEverything(t *testing.T) {
	producttest.Each(t, flow.Approval, func(t *testing.T, b producttest.Bench) {
		cancel := product.ReasonInput{Input: b.Project}
		reply, err := project.Cancel.Run(t.Context(), b.Runner, action.Request{Actor: b.Owner}, cancel)
		if err != nil || reply.Confirmation == nil || b.Shown().Stage != flow.Approval {
			t.Fatalf("unconfirmed: %+v, %v", reply, err)
		}
		backendtest.Do(b.Studio, b.Owner, project.Cancel, cancel)
		got := b.Shown()
		onlyBills := slices.Equal(got.Allowed, []string{flow.RecordPayment, flow.VoidPayment})
		if got.Tasks[0].Status != product.TaskClosed || got.Approvals[0].Status != product.Voided || !onlyBills {
			t.Errorf("cancelled as %+v", got)
		}
		producttest.Refused(b, b.Owner, project.Resume, b.Project, action.CodeRefused, "已经结束")
	})
}

func TestGoingBackSupersedesAndDeletesNothing(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		back := func(to flow.Stage) product.ReturnInput {
			return product.ReturnInput{Input: b.Project, Stage: to, Reason: "头太小"}
		}
		chosen := func() bool {
			return slices.ContainsFunc(b.Shown().Concepts, func(c product.Concept) bool { return c.Selected })
		}
		backendtest.Do(b.Studio, b.Owner, sample.Pass, sample.NextRoundInput{TaskInput: product.TaskInput{Project: b.Project.Project}})
		producttest.Refused(b, b.Owner, project.Return, back(flow.Collecting), action.CodeRefused, "可以退回到：「方案筛选」「建模中」")
		producttest.Refused(b, b.Owner, project.Return, back("done"), action.CodeInvalid, "没有「done」这个阶段")

		backendtest.Do(b.Studio, b.Owner, project.Return, back(flow.Modeling))
		got := b.Shown()
		if !got.Tasks[0].Current().Superseded || got.Tasks[0].Status != product.TaskClosed || !chosen() {
			t.Errorf("back at modeling with %+v", got.Tasks)
		}
		if len(got.Briefs) != 2 || !got.Briefs[0].Confirmed || got.Briefs[1].Confirmed {
			t.Errorf("back at modeling with %+v", got.Briefs)
		}
		backendtest.Do(b.Studio, b.Owner, project.Return, back(flow.Concept))
		if got := b.Shown(); got.Stage != flow.Concept || len(got.Concepts) != 2 || chosen() {
			t.Errorf("back at concept as %+v", got)
		}
	})
}

func TestAdvanceSkipsNoRule(t *testing.T) {
	producttest.Each(t, flow.Concept, func(t *testing.T, b producttest.Bench) {
		to := func(stage flow.Stage) project.AdvanceInput { return project.AdvanceInput{Input: b.Project, To: stage} }
		producttest.Refused(b, b.Owner, project.Advance, to(flow.Approved), action.CodeRefused, "不能从「方案筛选」直接到")
		producttest.Refused(b, b.Owner, project.Advance, to(flow.Modeling), action.CodeRefused, "concept")
		choose := to(flow.Modeling)
		choose.Concept = b.Shown().Concepts[0].ID
		producttest.Refused(b, b.Member, project.Advance, choose, action.CodeForbidden, "权限")
		backendtest.Do(b.Studio, b.Owner, project.Advance, choose)

		order := to(flow.Sampling)
		order.Factory, order.Due = "一厂", "2027-02-01"
		producttest.Refused(b, b.Owner, project.Advance, order, action.CodeRefused, "需求单")
		reply, err := project.Advance.Run(t.Context(), b.Runner, action.Request{Actor: b.Owner}, to(flow.Cancelled))
		if err != nil || reply.Confirmation == nil || b.Shown().Stage != flow.Modeling {
			t.Errorf("cancelling by advancing must ask first: %+v, %v", reply, err)
		}

		submitted := project.AdvanceInput{Input: product.Input{Project: b.ProjectAt("石狮", flow.Approval)}, To: flow.Approved}
		producttest.Refused(b, b.Approver, project.Advance, submitted, action.CodeRefused, "请由审批人通过")
	})
}

func TestStartingMidwayNeverMakesAPass(t *testing.T) {
	producttest.Each(t, flow.Collecting, func(t *testing.T, b producttest.Bench) {
		in := project.StartAtInput{CreateInput: project.CreateInput{Title: "石狮"}, Stage: flow.Approval}
		producttest.Refused(b, b.Member, project.StartAt, in, action.CodeInvalid, "只能从")
		in.Stage, in.Assets = flow.Sampling, []string{b.Picture(b.Member).ID}
		producttest.Refused(b, b.Member, project.StartAt, in, action.CodeInvalid, "工厂")
		in.Factory, in.Due = "一厂", "2026年12月28日"
		got := b.Status(backendtest.Do(b.Studio, b.Member, project.StartAt, in).ID)
		if round := got.Tasks[0].Current(); !got.CarriedIn || !got.Concepts[0].Selected || got.Briefs[0].Confirmed || round.DaysLate != 7 {
			t.Errorf("carried in as %+v", got)
		}
		submit := approval.SubmitInput{TaskInput: product.TaskInput{Project: got.ID}}
		producttest.Refused(b, b.Member, approval.Submit, submit, action.CodeRefused, "")
	})
}

func TestUpdateRecordsOnlyWhatChanged(t *testing.T) {
	producttest.Each(t, flow.Collecting, func(t *testing.T, b producttest.Bench) {
		update := func(in project.UpdateInput) product.Project {
			in.Input = b.Project
			return backendtest.Do(b.Studio, b.Owner, project.Update, in)
		}
		if got := update(project.UpdateInput{Launch: new("2027/5/1"), Description: new("红配金")}); got.Launch != "2027-05-01" {
			t.Errorf("the launch is %q", got.Launch)
		}
		view, events := b.SeenBy(b.Manager), len(b.Shown().History)
		if update(project.UpdateInput{Launch: new("2027-05-01"), Owner: b.Owner.Name}); len(b.Shown().History) != events {
			t.Error("saving the same again left a line in the history")
		}
		if got := update(project.UpdateInput{Launch: new("")}); got.Launch != "" || got.Description != "红配金" {
			t.Errorf("after clearing the launch: %+v", got)
		}
		_, err := project.Update.Run(t.Context(), b.Runner, view, project.UpdateInput{Input: b.Project, Title: "舞狮"})
		if !action.HasCode(err, action.CodeConflict) {
			t.Errorf("a stale form: %v", err)
		}
		producttest.Refused(b, b.Owner, project.Update, project.UpdateInput{
			Input: b.Project, Launch: new("2027-02-30"),
		}, action.CodeInvalid, "日期")
	})
}

func TestPrivateProjectLeavesItsGroupButNotItsLastOwner(t *testing.T) {
	producttest.Each(t, flow.Collecting, func(t *testing.T, b producttest.Bench) {
		bind := project.BindGroupInput{Input: b.Project, Chat: "oc_1"}
		backendtest.Do(b.Studio, b.Owner, project.BindGroup, bind)
		backendtest.Do(b.Studio, b.Owner, project.Update, project.UpdateInput{Input: b.Project, Private: new(true), Owner: b.Designer.Name})
		got := backendtest.Do(b.Studio, b.Owner, project.GetStatus, b.Project)
		unbound := slices.ContainsFunc(got.History, func(e product.Event) bool { return e.Summary == "解除了群聊绑定" })
		if !unbound || got.Owner != b.Designer.Name || !b.WasTold(b.Designer, "交给你负责") {
			t.Errorf("handed over as %+v", got)
		}
		producttest.Refused(b, b.Designer, project.BindGroup, bind, action.CodeRefused, "保密")
		producttest.Refused(b, b.Member, project.GetStatus, b.Project, action.CodeNotFound, "找不到")
	})
}

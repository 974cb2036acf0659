package brief_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
)

func TestABriefIsConfirmedOnlyWithASizeAndAMaterial(t *testing.T) {
	producttest.Each(t, flow.Modeling, func(t *testing.T, b producttest.Bench) {
		draft := b.WriteBrief(product.BriefSpec{})
		if draft.Size != "" || draft.Concept == nil || !draft.Concept.Image.IsPicture() {
			t.Errorf("the first draft is %+v, want the chosen concept and no invented size", draft)
		}
		producttest.Refused(b, b.Modeler, brief.Confirm, b.Project, action.CodeRefused, "尺寸、材质与工艺")
		b.WriteBrief(product.BriefSpec{Size: "100 mm"})
		b.WriteBrief(product.BriefSpec{Material: "PVC"})
		producttest.Refused(b, b.Designer, brief.Confirm, b.Project, action.CodeForbidden, "权限")

		current := backendtest.Do(b.Studio, b.Owner, brief.Confirm, b.Project)
		if !current.Confirmed || current.Version != 1 || current.Size != "100 mm" {
			t.Errorf("got %+v, want v1 confirmed with both edits", current)
		}
		if !b.WasTold(b.Modeler, "请按这一版建模") || !b.WasTold(b.Buyer, "可以按它打样") {
			t.Error("the modeler and the buyer were not both told")
		}
		producttest.Refused(b, b.Owner, brief.Confirm, b.Project, action.CodeRefused, "已经确认过")
	})
}

func TestChangingAConfirmedBriefStartsAVersionThatShowsItsDifferences(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		if same := b.WriteBrief(product.BriefSpec{Size: "100 mm"}); same.Version != 1 {
			t.Errorf("writing the same size made v%d", same.Version)
		}
		second := b.WriteBrief(product.BriefSpec{Size: "120 mm", Colors: "186 C"}, "material")
		want := []product.Difference{
			{Label: "尺寸", Before: "100 mm", After: "120 mm"}, {Label: "材质与工艺", Before: "PVC"}, {Label: "颜色", After: "186 C"},
		}
		if second.Version != 2 || second.Confirmed || !slices.Equal(second.Differences, want) {
			t.Errorf("got %+v, want a draft v2 with %v", second, want)
		}
		if first := b.Shown().Briefs[0]; first.Size != "100 mm" || first.Material != "PVC" {
			t.Errorf("the confirmed version became %+v", first)
		}
		if kept := backendtest.Do(b.Studio, b.Owner, brief.Discard, b.Project); kept.Version != 1 {
			t.Errorf("after discarding the draft, v%d is current", kept.Version)
		}
		if third := b.WriteBrief(product.BriefSpec{Size: "90 mm"}); third.Version != 3 || third.Differences[0].Before != "100 mm" {
			t.Errorf("got %+v, want v3 compared with v1", third)
		}
	})
}

func TestABriefRefusesBadInputAndAStaleConfirmation(t *testing.T) {
	producttest.Each(t, flow.Modeling, func(t *testing.T, b producttest.Bench) {
		noSuchField := brief.WriteInput{Input: b.Project, Clear: []string{"weight"}}
		producttest.Refused(b, b.Owner, brief.Write, noSuchField, action.CodeInvalid, "weight")
		badDate := brief.WriteInput{Input: b.Project, BriefSpec: product.BriefSpec{Due: "2027-02-30"}}
		producttest.Refused(b, b.Owner, brief.Write, badDate, action.CodeInvalid, "不是有效的日期")

		b.WriteBrief(product.BriefSpec{Size: "100 mm", Material: "PVC"})
		form := b.SeenBy(b.Owner)
		b.WriteBrief(product.BriefSpec{Size: "80 mm"})
		_, err := brief.Confirm.Run(t.Context(), b.Runner, form, b.Project)
		if err == nil || !strings.Contains(err.Error(), "设计师 修改了建模需求单 v1 的尺寸") {
			t.Errorf("confirming a size that was never seen: %v", err)
		}
	})
}

func TestTheTargetCostIsForTheOwnerAndThoseWhoSeePrices(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		cost := brief.WriteInput{Input: b.Project, BriefSpec: product.BriefSpec{TargetCost: "十二元"}}
		backendtest.Do(b.Studio, b.Owner, brief.Write, cost)
		producttest.Refused(b, b.Designer, brief.Write, cost, action.CodeForbidden, "目标成本")
		emptied := brief.WriteInput{Input: b.Project, Clear: []string{"target_cost"}}
		producttest.Refused(b, b.Modeler, brief.Write, emptied, action.CodeForbidden, "目标成本")
		if got := b.WriteBrief(product.BriefSpec{Size: "90 mm"}); got.TargetCost != "" || len(got.Differences) != 1 {
			t.Errorf("the designer gets %+v", got)
		}
		for _, reader := range []action.Actor{b.Owner, b.Buyer, b.Approver, b.Manager} {
			got := backendtest.Do(b.Studio, reader, project.GetStatus, b.Project).Briefs[1]
			if got.TargetCost != "十二元" || len(got.Differences) != 2 {
				t.Errorf("%s gets %+v", reader, got)
			}
		}
	})
}

func TestAProposalToConfirmABriefShowsAllThatAFactoryWillRead(t *testing.T) {
	producttest.Each(t, flow.Modeling, func(t *testing.T, b producttest.Bench) {
		spec := product.BriefSpec{Size: "90 mm", Material: "PVC", Notes: "底部加垫", TargetCost: "内部", InternalNotes: "内部"}
		backendtest.Do(b.Studio, b.Owner, brief.Write, brief.WriteInput{Input: b.Project, BriefSpec: spec})
		agent := action.Actor{Name: "hermes", Agent: "hermes", Team: true, Roles: []action.Role{action.Member}}
		asked, err := brief.Confirm.Run(t.Context(), b.Runner, action.Request{Actor: agent}, b.Project)
		if err != nil || !strings.HasSuffix(asked.Summary, "工厂会看到以下内容；尺寸：90 mm；材质与工艺：PVC；其他说明：底部加垫。") {
			t.Errorf("got %q, %v", asked.Summary, err)
		}
	})
}

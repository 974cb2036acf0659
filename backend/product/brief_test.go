package product_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

func (b bench) writeBrief(spec product.BriefSpec, emptied ...string) product.Brief {
	b.t.Helper()
	return backendtest.Do(b.Studio, b.Designer, product.WriteBrief, product.WriteBriefInput{Input: b.project, BriefSpec: spec, Clear: emptied})
}

func TestABriefIsConfirmedOnlyWithASizeAndAMaterial(t *testing.T) {
	onBench(t, flow.Modeling, func(t *testing.T, b bench) {
		draft := b.writeBrief(product.BriefSpec{})
		if draft.Size != "" || draft.Concept == nil || !draft.Concept.Image.IsPicture() {
			t.Errorf("the first draft is %+v, want the chosen concept and no invented size", draft)
		}
		turnedDown(b, b.Modeler, product.ConfirmBrief, b.project, action.CodeRefused, "尺寸、材质与工艺")
		b.writeBrief(product.BriefSpec{Size: "100 mm"})
		b.writeBrief(product.BriefSpec{Material: "PVC"})
		turnedDown(b, b.Designer, product.ConfirmBrief, b.project, action.CodeForbidden, "权限")

		brief := backendtest.Do(b.Studio, b.Owner, product.ConfirmBrief, b.project)
		if !brief.Confirmed || brief.Version != 1 || brief.Size != "100 mm" {
			t.Errorf("got %+v, want v1 confirmed with both edits", brief)
		}
		if !b.wasTold(b.Modeler, "请按这一版建模") || !b.wasTold(b.Buyer, "可以按它打样") {
			t.Error("the modeler and the buyer were not both told")
		}
		turnedDown(b, b.Owner, product.ConfirmBrief, b.project, action.CodeRefused, "已经确认过")
	})
}

func TestChangingAConfirmedBriefStartsAVersionThatShowsItsDifferences(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		if same := b.writeBrief(product.BriefSpec{Size: "100 mm"}); same.Version != 1 {
			t.Errorf("writing the same size made v%d", same.Version)
		}
		second := b.writeBrief(product.BriefSpec{Size: "120 mm", Colors: "186 C"}, "material")
		want := []product.Difference{
			{Label: "尺寸", Before: "100 mm", After: "120 mm"}, {Label: "材质与工艺", Before: "PVC"}, {Label: "颜色", After: "186 C"},
		}
		if second.Version != 2 || second.Confirmed || !slices.Equal(second.Differences, want) {
			t.Errorf("got %+v, want a draft v2 with %v", second, want)
		}
		if first := b.status().Briefs[0]; first.Size != "100 mm" || first.Material != "PVC" {
			t.Errorf("the confirmed version became %+v", first)
		}
		if kept := backendtest.Do(b.Studio, b.Owner, product.DiscardDraft, b.project); kept.Version != 1 {
			t.Errorf("after discarding the draft, v%d is current", kept.Version)
		}
		if third := b.writeBrief(product.BriefSpec{Size: "90 mm"}); third.Version != 3 || third.Differences[0].Before != "100 mm" {
			t.Errorf("got %+v, want v3 compared with v1", third)
		}
	})
}

func TestABriefRefusesBadInputAndAStaleConfirmation(t *testing.T) {
	onBench(t, flow.Modeling, func(t *testing.T, b bench) {
		noSuchField := product.WriteBriefInput{Input: b.project, Clear: []string{"weight"}}
		turnedDown(b, b.Owner, product.WriteBrief, noSuchField, action.CodeInvalid, "weight")
		badDate := product.WriteBriefInput{Input: b.project, BriefSpec: product.BriefSpec{Due: "2027-02-30"}}
		turnedDown(b, b.Owner, product.WriteBrief, badDate, action.CodeInvalid, "不是有效的日期")

		b.writeBrief(product.BriefSpec{Size: "100 mm", Material: "PVC"})
		form := b.seenBy(b.Owner)
		b.writeBrief(product.BriefSpec{Size: "80 mm"})
		_, err := product.ConfirmBrief.Run(t.Context(), b.Runner, form, b.project)
		if err == nil || !strings.Contains(err.Error(), "设计师 修改了建模需求单 v1 的尺寸") {
			t.Errorf("confirming a size that was never seen: %v", err)
		}
	})
}

func TestTheTargetCostIsForTheOwnerAndThoseWhoSeePrices(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		cost := product.WriteBriefInput{Input: b.project, BriefSpec: product.BriefSpec{TargetCost: "十二元"}}
		backendtest.Do(b.Studio, b.Owner, product.WriteBrief, cost)
		turnedDown(b, b.Designer, product.WriteBrief, cost, action.CodeForbidden, "目标成本")
		emptied := product.WriteBriefInput{Input: b.project, Clear: []string{"target_cost"}}
		turnedDown(b, b.Modeler, product.WriteBrief, emptied, action.CodeForbidden, "目标成本")
		if got := b.writeBrief(product.BriefSpec{Size: "90 mm"}); got.TargetCost != "" || len(got.Differences) != 1 {
			t.Errorf("the designer gets %+v", got)
		}
		for _, reader := range []action.Actor{b.Owner, b.Buyer, b.Approver, b.Manager} {
			got := backendtest.Do(b.Studio, reader, product.GetStatus, b.project).Briefs[1]
			if got.TargetCost != "十二元" || len(got.Differences) != 2 {
				t.Errorf("%s gets %+v", reader, got)
			}
		}
	})
}

func TestAProposalToConfirmABriefShowsAllThatAFactoryWillRead(t *testing.T) {
	onBench(t, flow.Modeling, func(t *testing.T, b bench) {
		spec := product.BriefSpec{Size: "90 mm", Material: "PVC", Notes: "底部加垫", TargetCost: "内部", InternalNotes: "内部"}
		backendtest.Do(b.Studio, b.Owner, product.WriteBrief, product.WriteBriefInput{Input: b.project, BriefSpec: spec})
		agent := action.Actor{Name: "hermes", Agent: "hermes", Team: true, Roles: []action.Role{action.Member}}
		asked, err := product.ConfirmBrief.Run(t.Context(), b.Runner, action.Request{Actor: agent}, b.project)
		if err != nil || !strings.HasSuffix(asked.Summary, "工厂会看到以下内容；尺寸：90 mm；材质与工艺：PVC；其他说明：底部加垫。") {
			t.Errorf("got %q, %v", asked.Summary, err)
		}
	})
}

package signoff_test

import (
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/product/signoff"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func of(b producttest.Bench, kind route.SignOff) product.SignOffInput {
	return product.SignOffInput{Input: b.Project, Kind: kind}
}

func sign(b producttest.Bench, kind route.SignOff) {
	b.T.Helper()
	backendtest.Do(b.Studio, b.Buyer, signoff.Request, signoff.RequestInput{SignOffInput: of(b, kind)})
	backendtest.Do(b.Studio, b.Approver, signoff.Approve, signoff.ApproveInput{SignOffInput: of(b, kind)})
}

func standing(b producttest.Bench) (words string) {
	for _, s := range b.Shown().SignOffs {
		words += s.Kind.Label() + s.Label() + " "
	}
	return words
}

func TestApprovalWaitsForEachRequiredSignOffOrItsWaiver(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		b.SetKind(route.Figure)
		b.Pass()
		submit := approval.SubmitInput{TaskInput: b.Task}
		producttest.Refused(b, b.Owner, approval.Submit, submit, action.CodeRefused, "开模签核还没有申请，安规签核还没有申请")
		sign(b, route.Mould)
		safety := signoff.ApproveInput{SignOffInput: of(b, route.Safety)}
		backendtest.Do(b.Studio, b.Owner, signoff.Request, signoff.RequestInput{SignOffInput: safety.SignOffInput})
		producttest.Refused(b, b.Owner, approval.Submit, submit, action.CodeRefused, "安规签核还在等审批")
		backendtest.Do(b.Studio, b.Approver, signoff.Reject, signoff.RejectInput{ApproveInput: safety, Reason: "小零件超标"})
		producttest.Refused(b, b.Approver, signoff.Approve, safety, action.CodeRefused, "已打回")
		producttest.Refused(b, b.Owner, approval.Submit, submit, action.CodeRefused, "安规签核被打回了")

		backendtest.Do(b.Studio, b.Owner, signoff.Waive, signoff.WaiveInput{SignOffInput: safety.SignOffInput, Reason: "只卖给成人"})
		backendtest.Do(b.Studio, b.Owner, approval.Submit, submit)
		asked, err := approval.Approve.Run(t.Context(), b.Runner, action.Request{Actor: b.Approver}, approval.ApproveInput{Input: b.Project})
		if err != nil || !strings.Contains(asked.Confirmation.Summary, "安规签核已免签（只卖给成人）") {
			t.Errorf("the approver is asked %+v, %v", asked.Confirmation, err)
		}
		if frozen := b.Shown().Approvals[0].SignOffs; len(frozen) != 3 || frozen[1].Reason != "小零件超标" {
			t.Errorf("the submission shows %+v", frozen)
		}
	})
}

func TestANewModelOrBriefPutsOutOfDateOnlyWhatItAffects(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		expect := func(after, want string) {
			t.Helper()
			if got := standing(b); got != want {
				t.Errorf("after %s: %s", after, got)
			}
		}
		b.SetKind(route.Figure)
		b.WriteBrief(product.BriefSpec{Licensor: "省博物馆"})
		expect("naming a licensor", "开模未申请 监修未申请 安规未申请 ")
		for _, kind := range route.SignOffs() {
			sign(b, kind)
		}
		b.WriteBrief(product.BriefSpec{Quantity: "5000 件"})
		expect("a new quantity", "开模已通过 监修已通过 安规已通过 ")
		b.WriteBrief(product.BriefSpec{Colors: "金"})
		expect("new colours", "开模已通过 监修已过时 安规已过时 ")
		if !b.WasTold(b.Buyer, "监修签核已过时（需求单改了颜色）") {
			t.Error("whoever asked for it was not told")
		}
		b.WriteBrief(product.BriefSpec{}, "colors")
		expect("taking them back", "开模已通过 监修已通过 安规已通过 ")
		backendtest.Do(b.Studio, b.Modeler, modeling.Deliver, modeling.DeliverInput{Input: b.Project, Assets: []string{b.Picture(b.Modeler).ID}})
		expect("a new model", "开模已过时 监修已过时 安规已过时 ")
	})
}

func TestASignOffHasItsOwnApproversAndIsNeverOnesOwn(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		boss := b.Hire("老板", "ou_boss", action.Approver, action.Manager)
		backendtest.Do(b.Studio, b.Admin, team.UpdateSettings, team.UpdateSettingsInput{
			SignOffApprovers: []team.Signers{{Kind: route.Mould, Approvers: []string{boss.Name}}},
		})
		request := signoff.RequestInput{SignOffInput: of(b, route.Mould), Amount: "8.4万"}
		approve := signoff.ApproveInput{SignOffInput: request.SignOffInput}
		producttest.Refused(b, boss, signoff.Request, request, action.CodeRefused, "没有人可以审批")
		backendtest.Do(b.Studio, b.Buyer, signoff.Request, request)
		producttest.Refused(b, b.Buyer, signoff.Request, request, action.CodeConflict, "已经在等审批")
		producttest.Refused(b, b.Approver, signoff.Approve, approve, action.CodeForbidden, "不是「开模签核」的审批人")
		if todo := backendtest.Do(b.Studio, boss, board.GetTodo, product.Paging{}); todo.Total != 1 {
			t.Errorf("the boss's list is %+v", todo)
		}
		handOver := signoff.HandOverInput{SignOffInput: request.SignOffInput, StandIn: product.StandIn{To: b.Approver.Name}}
		backendtest.Do(b.Studio, boss, signoff.HandOver, handOver)
		if got := backendtest.Do(b.Studio, b.Approver, signoff.Approve, approve); got.Amount != "84000.00" || got.Factory != "东莞一厂" {
			t.Errorf("got %+v", got)
		}
	})
}

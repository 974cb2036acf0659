package modeling_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
)

func deliver(b producttest.Bench) product.ModelNote {
	b.T.Helper()
	return backendtest.Do(b.Studio, b.Modeler, modeling.Deliver, modeling.DeliverInput{
		Input: b.Project, Assets: []string{b.Picture(b.Modeler).ID},
	})
}

func TestADeliveryIsSentBackWithPinsAndTheNextIsAccepted(t *testing.T) {
	producttest.Each(t, flow.Modeling, func(t *testing.T, b producttest.Bench) {
		b.WriteBrief(product.BriefSpec{})
		producttest.Refused(b, b.Owner, modeling.Accept, modeling.DeliveryInput{Input: b.Project}, action.CodeRefused, "还没有收到模型")
		render := deliver(b).Files[0].ID
		back := modeling.RejectInput{DeliveryInput: modeling.DeliveryInput{Input: b.Project}}
		producttest.Refused(b, b.Owner, modeling.Reject, back, action.CodeRefused, "还没有说要改哪里")

		remark := backendtest.Do(b.Studio, b.Member, modeling.Remark, modeling.RemarkInput{
			Input: b.Project, Text: "头再大点", PinInput: product.PinInput{Photo: render, X: 0.5, Y: 0.25},
		})
		if remark.Number != 1 || remark.About != 1 || *remark.Pin != (product.Pin{Photo: render, X: 0.5, Y: 0.25}) {
			t.Errorf("got %+v", remark)
		}
		backendtest.Do(b.Studio, b.Designer, modeling.Reject, back)
		if !b.WasTold(b.Modeler, "退回了第 1 版模型，有 1 条意见") {
			t.Error("the modeler was not told")
		}

		form := b.SeenBy(b.Owner)
		deliver(b)
		if _, err := modeling.Accept.Run(t.Context(), b.Runner, form, modeling.DeliveryInput{Input: b.Project}); err == nil {
			t.Error("a delivery that was never seen was accepted")
		}
		producttest.Refused(b, b.Modeler, modeling.Accept, modeling.DeliveryInput{Input: b.Project}, action.CodeForbidden, "权限")
		backendtest.Do(b.Studio, b.Owner, modeling.Accept, modeling.DeliveryInput{Input: b.Project})
		notes := b.Shown().ModelNotes
		if notes[0].Verdict != product.ModelSentBack || notes[2].Verdict != product.ModelAccepted || notes[2].Number != 2 {
			t.Errorf("got %+v", notes)
		}
	})
}

func TestADeletedRemarkKeepsItsNumberAndCanBeRestored(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		remark := modeling.RemarkInput{Input: b.Project, Text: "尾巴太细"}
		backendtest.Do(b.Studio, b.Member, modeling.Remark, remark)
		first := modeling.RemarkNumberInput{Input: b.Project, Number: 1}
		producttest.Refused(b, b.Buyer, modeling.DeleteRemark, first, action.CodeForbidden, "权限")
		producttest.Refused(b, b.Owner, modeling.DeleteRemark, modeling.RemarkNumberInput{Input: b.Project, Number: 2},
			action.CodeNotFound, "第 2 条")
		backendtest.Do(b.Studio, b.Member, modeling.DeleteRemark, first)
		backendtest.Do(b.Studio, b.Member, modeling.Remark, remark)

		seen := func() []product.ModelNote {
			return backendtest.Do(b.Studio, b.Modeler, project.GetStatus, b.Project).ModelNotes
		}
		if notes := seen(); len(notes) != 1 || notes[0].Number != 2 {
			t.Errorf("the modeler sees %+v, want only remark 2", notes)
		}
		backendtest.Do(b.Studio, b.Member, modeling.RestoreRemark, first)
		if notes := seen(); len(notes) != 2 {
			t.Errorf("after restoring, the modeler sees %+v", notes)
		}
	})
}

func TestReworkHasItsOwnDueDateAndTheModelerIsTold(t *testing.T) {
	producttest.Each(t, flow.Modeling, func(t *testing.T, b producttest.Bench) {
		expect := func(due string, daysLate int) {
			t.Helper()
			row := backendtest.Do(b.Studio, b.Owner, board.GetRow, b.Project)
			if row.Turn != product.PartyModeler || row.Due != due || row.DaysLate != daysLate {
				t.Errorf("it waits for %s until %q, %d days late; want %q and %d", row.Turn, row.Due, row.DaysLate, due, daysLate)
			}
		}
		delivery := modeling.DeliverInput{Input: b.Project, Assets: []string{b.Picture(b.Modeler).ID}}
		b.WriteBrief(product.BriefSpec{Size: "100 mm", Material: "PVC", Due: "2027-01-08"})
		backendtest.Do(b.Studio, b.Owner, brief.Confirm, b.Project)
		backendtest.Do(b.Studio, b.Modeler, modeling.Deliver, delivery)
		producttest.SkipDays(b.Studio, 10)
		backendtest.Do(b.Studio, b.Owner, modeling.Reject, modeling.RejectInput{
			DeliveryInput: modeling.DeliveryInput{Input: b.Project}, Reason: "头小", Due: "2027-01-16",
		})
		expect("2027-01-16", 0)
		producttest.SkipDays(b.Studio, 3)
		expect("2027-01-16", 1)

		backendtest.Do(b.Studio, b.Modeler, modeling.Deliver, delivery)
		backendtest.Do(b.Studio, b.Owner, sample.CreateTask, sample.CreateTaskInput{Input: b.Project, Factory: "宏达", Due: "2027-02-10"})
		producttest.SkipDays(b.Studio, 31)
		b.Pass()
		backendtest.Do(b.Studio, b.Owner, approval.Submit, approval.SubmitInput{TaskInput: b.Task})
		back := product.ReturnInput{Input: b.Project, Stage: flow.Modeling, Reason: "比例再调"}
		backendtest.Do(b.Studio, b.Approver, approval.Reject, approval.RejectInput{ReturnInput: back})
		if !b.WasTold(b.Modeler, "比例再调") {
			t.Error("the modeler was not told why it came back")
		}
		if brief := backendtest.Do(b.Studio, b.Owner, brief.Confirm, b.Project); brief.Due != "" {
			t.Errorf("the new brief is due on %s", brief.Due)
		}
		expect("", 0)
	})
}

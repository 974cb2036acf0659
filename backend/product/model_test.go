package product_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

func (b bench) deliver() product.ModelNote {
	b.t.Helper()
	return backendtest.Do(b.Studio, b.Modeler, product.DeliverModel, product.DeliverModelInput{
		Input: b.project, Assets: []string{b.Picture(b.Modeler).ID},
	})
}

func TestADeliveryIsSentBackWithPinsAndTheNextIsAccepted(t *testing.T) {
	onBench(t, flow.Modeling, func(t *testing.T, b bench) {
		b.writeBrief(product.BriefSpec{})
		turnedDown(b, b.Owner, product.AcceptModel, b.project, action.CodeRefused, "还没有收到模型")
		render := b.deliver().Files[0].ID
		back := product.RejectModelInput{Input: b.project}
		turnedDown(b, b.Owner, product.RejectModel, back, action.CodeRefused, "还没有说要改哪里")

		remark := backendtest.Do(b.Studio, b.Member, product.RemarkOnModel, product.RemarkInput{
			Input: b.project, Text: "头再大点", PinInput: product.PinInput{Photo: render, X: 0.5, Y: 0.25},
		})
		if remark.Number != 1 || remark.About != 1 || *remark.Pin != (product.Pin{Photo: render, X: 0.5, Y: 0.25}) {
			t.Errorf("got %+v", remark)
		}
		backendtest.Do(b.Studio, b.Designer, product.RejectModel, back)
		if !b.wasTold(b.Modeler, "退回了第 1 版模型，有 1 条意见") {
			t.Error("the modeler was not told")
		}

		form := b.seenBy(b.Owner)
		b.deliver()
		if _, err := product.AcceptModel.Run(t.Context(), b.Runner, form, b.project); err == nil {
			t.Error("a delivery that was never seen was accepted")
		}
		turnedDown(b, b.Modeler, product.AcceptModel, b.project, action.CodeForbidden, "权限")
		backendtest.Do(b.Studio, b.Owner, product.AcceptModel, b.project)
		notes := b.status().ModelNotes
		if notes[0].Verdict != product.ModelSentBack || notes[2].Verdict != product.ModelAccepted || notes[2].Number != 2 {
			t.Errorf("got %+v", notes)
		}
	})
}

func TestADeletedRemarkKeepsItsNumberAndCanBeRestored(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		remark := product.RemarkInput{Input: b.project, Text: "尾巴太细"}
		backendtest.Do(b.Studio, b.Member, product.RemarkOnModel, remark)
		first := product.RemarkNumberInput{Input: b.project, Number: 1}
		turnedDown(b, b.Buyer, product.DeleteRemark, first, action.CodeForbidden, "权限")
		turnedDown(b, b.Owner, product.DeleteRemark, product.RemarkNumberInput{Input: b.project, Number: 2}, action.CodeNotFound, "第 2 条")
		backendtest.Do(b.Studio, b.Member, product.DeleteRemark, first)
		backendtest.Do(b.Studio, b.Member, product.RemarkOnModel, remark)

		seen := func() []product.ModelNote {
			return backendtest.Do(b.Studio, b.Modeler, product.GetStatus, b.project).ModelNotes
		}
		if notes := seen(); len(notes) != 1 || notes[0].Number != 2 {
			t.Errorf("the modeler sees %+v, want only remark 2", notes)
		}
		backendtest.Do(b.Studio, b.Member, product.RestoreRemark, first)
		if notes := seen(); len(notes) != 2 {
			t.Errorf("after restoring, the modeler sees %+v", notes)
		}
	})
}

func TestReworkHasItsOwnDueDateAndTheModelerIsTold(t *testing.T) {
	onBench(t, flow.Modeling, func(t *testing.T, b bench) {
		expect := func(due string, daysLate int) {
			t.Helper()
			row := backendtest.Do(b.Studio, b.Owner, product.GetBoardRow, b.project)
			if row.Turn != product.PartyModeler || row.Due != due || row.DaysLate != daysLate {
				t.Errorf("it waits for %s until %q, %d days late; want %q and %d", row.Turn, row.Due, row.DaysLate, due, daysLate)
			}
		}
		delivery := product.DeliverModelInput{Input: b.project, Assets: []string{b.Picture(b.Modeler).ID}}
		b.writeBrief(product.BriefSpec{Size: "100 mm", Material: "PVC", Due: "2027-01-08"})
		backendtest.Do(b.Studio, b.Owner, product.ConfirmBrief, b.project)
		backendtest.Do(b.Studio, b.Modeler, product.DeliverModel, delivery)
		skipDays(b.Studio, 10)
		backendtest.Do(b.Studio, b.Owner, product.RejectModel, product.RejectModelInput{Input: b.project, Reason: "头小", Due: "2027-01-16"})
		expect("2027-01-16", 0)
		skipDays(b.Studio, 3)
		expect("2027-01-16", 1)

		backendtest.Do(b.Studio, b.Modeler, product.DeliverModel, delivery)
		backendtest.Do(b.Studio, b.Owner, product.CreateTask, product.CreateTaskInput{Input: b.project, Factory: "宏达", Due: "2027-02-10"})
		skipDays(b.Studio, 31)
		b.pass()
		backendtest.Do(b.Studio, b.Owner, product.Submit, product.SubmitInput{TaskInput: b.task})
		back := product.ReturnInput{Input: b.project, Stage: flow.Modeling, Reason: "比例再调"}
		backendtest.Do(b.Studio, b.Approver, product.Reject, product.RejectInput{ReturnInput: back})
		if !b.wasTold(b.Modeler, "比例再调") {
			t.Error("the modeler was not told why it came back")
		}
		if brief := backendtest.Do(b.Studio, b.Owner, product.ConfirmBrief, b.project); brief.Due != "" {
			t.Errorf("the new brief is due on %s", brief.Due)
		}
		expect("", 0)
	})
}

package sample_test

import (
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func order(b producttest.Bench, factory, kind string) product.TaskInput {
	b.T.Helper()
	in := sample.CreateTaskInput{Input: b.Project, Factory: factory, Due: "2027-01-20", Type: kind}
	return product.TaskInput{Task: backendtest.Do(b.Studio, b.Buyer, sample.CreateTask, in).ID}
}

func TestPackagingIsSampledAlongsideAndHoldsNothingUp(t *testing.T) {
	producttest.Each(t, flow.Modeling, func(t *testing.T, b producttest.Bench) {
		b.SetKind(route.Figure)
		b.WriteBrief(product.BriefSpec{Size: "80 mm", Material: "PVC"})
		backendtest.Do(b.Studio, b.Owner, brief.Confirm, b.Project)
		b.Task = order(b, "宏达", "白模")
		box := order(b, "宏达", "包装样")
		backendtest.Do(b.Studio, b.Member, revision.Record, revision.RecordInput{TaskInput: box, Text: "内托太松"})
		for _, next := range []string{"彩样", "试模样", "产前样"} {
			if got := b.Pass().Current().Type; got != next {
				t.Fatalf("the next round is a %s, want a %s", got, next)
			}
		}
		b.Pass()
		producttest.Refused(b, b.Owner, approval.Submit, approval.SubmitInput{TaskInput: box}, action.CodeRefused, "不能用来签样")
		backendtest.Do(b.Studio, b.Admin, team.UpdateRoute, team.UpdateRouteInput{Kind: route.Figure, SignOffs: &[]route.SignOff{}})
		backendtest.Do(b.Studio, b.Owner, approval.Submit, approval.SubmitInput{TaskInput: product.TaskInput{Project: b.Project.Project}})
		backendtest.Do(b.Studio, b.Approver, approval.Approve, approval.ApproveInput{Input: b.Project})
		if !b.WasTold(b.Buyer, "关闭了 宏达（S-2）第 1 轮包装样") {
			t.Error("approval did not name the task that it closed")
		}
	})
}

func TestAPlushIsNeverAskedForAModel(t *testing.T) {
	producttest.Each(t, flow.Modeling, func(t *testing.T, b producttest.Bench) {
		b.SetKind(route.Plush)
		written := b.WriteBrief(product.BriefSpec{Size: "20 cm", Material: "超柔", Due: "2027-01-10"})
		backendtest.Do(b.Studio, b.Owner, brief.Confirm, b.Project)
		row := backendtest.Do(b.Studio, b.Owner, board.GetRow, b.Project)
		if strings.Contains(written.Deliverables, "STL") || row.WaitingFor != "等下打样任务" || b.WasTold(b.Modeler, "需求单") {
			t.Errorf("the brief asks for %s, and the project says %s", written.Deliverables, row.WaitingFor)
		}
		in := sample.CreateTaskInput{Input: b.Project, Factory: "宏达", Due: "2027-01-20", Type: "试模样"}
		producttest.Refused(b, b.Buyer, sample.CreateTask, in, action.CodeInvalid, "初样")
	})
}

package handover_test

import (
	"slices"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/handover"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func TestAHandOverMovesOpenWorkOnceConfirmed(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		open, closed := s.ProjectAt("醒狮", flow.Sampling), s.ProjectAt("月兔", flow.Cancelled)
		in := handover.TransferInput{From: "负责人", To: "设计师"}
		if _, err := backendtest.Try(s, s.Designer, handover.Transfer, in); action.Explain(err).Code != action.CodeForbidden {
			t.Errorf("a designer's hand-over: %v", err)
		}
		asked, err := handover.Transfer.Run(t.Context(), s.Runner, action.Request{Actor: s.Manager}, in)
		if err != nil || asked.Confirmation == nil || s.Status(open).Owner != "负责人" {
			t.Fatalf("unconfirmed: %+v, %v", asked, err)
		}

		done := backendtest.Do(s, s.Manager, handover.Transfer, in)
		if now := s.Status(open); !slices.Equal(done.Projects, []string{open}) || now.Owner != "设计师" || now.Tasks[0].PlacedBy != "设计师" {
			t.Errorf("handed over %+v, leaving %+v", done, now)
		}
		if owner := s.Status(closed).Owner; owner != "负责人" {
			t.Errorf("a closed project went to %s", owner)
		}
	})
}

func TestAHandOverPassesOnALeaversApprovalLevels(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		final := s.Hire("终审人", "ou_final", action.Approver)
		successor := s.Hire("接班人", "ou_successor", action.Approver)
		levels := []team.Level{{Name: "初审", Approvers: []string{"审批人"}}, {Name: "终审", Approvers: []string{"终审人"}}}
		backendtest.Do(s, s.Admin, team.UpdateSettings, team.UpdateSettingsInput{ApprovalLevels: levels})
		running := product.Input{Project: s.ProjectAt("醒狮", flow.Approval)}

		for _, unfit := range []string{"设计师", "终审人"} {
			in := handover.TransferInput{From: "审批人", To: unfit}
			backendtest.Refused(s, s.Manager, handover.Transfer, in, action.CodeRefused, "初审", "接手审批的人")
		}
		done := backendtest.Do(s, s.Manager, handover.Transfer, handover.TransferInput{From: "审批人", To: "设计师", Approver: "接班人"})
		if !slices.Equal(done.ApprovalLevels, []string{"初审"}) || !slices.Equal(done.Approvals, []string{running.Project}) {
			t.Errorf("handed over %+v", done)
		}
		if todo := backendtest.Do(s, successor, board.GetTodo, product.Paging{}); todo.Total != 1 {
			t.Errorf("the successor's list: %+v", todo)
		}
		for _, project := range []string{running.Project, s.ProjectAt("月兔", flow.Approval)} {
			in := approval.ApproveInput{Input: product.Input{Project: project}}
			backendtest.Refused(s, s.Approver, approval.Approve, in, action.CodeForbidden, "不在这一级")
			backendtest.Do(s, successor, approval.Approve, in)
			backendtest.Do(s, final, approval.Approve, in)
		}
	})
}

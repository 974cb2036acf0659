package action_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func checklist(steps ...[2]string) (in action.ChecklistInput) {
	for _, step := range steps {
		in.Steps = append(in.Steps, action.ChecklistStep{Action: step[0], Input: map[string]any{"project": step[1]}})
	}
	return in
}

func TestAChecklistMakesAllOfItsWritesOrNone(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		lion := s.ProjectAt("醒狮", flow.Concept)
		hare := s.ProjectAt("月兔", flow.Concept)
		refused := checklist([2]string{"hold_project", lion}, [2]string{"resume_project", hare})
		backendtest.Refused(s, s.Owner, action.RunChecklist, refused, action.CodeRefused)
		both := checklist([2]string{"hold_project", lion}, [2]string{"hold_project", hare})
		backendtest.Refused(s, s.Member, action.RunChecklist, both, action.CodeForbidden)
		if stage := s.Status(lion).Stage; stage != flow.Concept {
			t.Fatalf("a refused checklist left the first project %s", stage)
		}

		backendtest.Do(s, s.Owner, action.RunChecklist, both)
		entries := backendtest.Do(s, s.Admin, team.ListAuditLog, team.AuditInput{}).Items
		for i, subject := range []string{hare, lion} {
			if entries[i].Action != "hold_project" || entries[i].Subject != subject {
				t.Errorf("audit entry %d is %+v", i, entries[i])
			}
		}
	})
}

func TestAChecklistWithAHighRiskStepWaitsWholeForOneAnswer(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		lion := s.ProjectAt("醒狮", flow.Concept)
		hare := s.ProjectAt("月兔", flow.Concept)
		in := checklist([2]string{"hold_project", lion}, [2]string{"cancel_project", hare})
		asked, err := action.RunChecklist.Run(t.Context(), s.Runner, action.Request{Actor: s.Owner}, in)
		if err != nil || asked.Confirmation == nil {
			t.Fatalf("got %+v, %v; want a question", asked, err)
		}
		if s.Status(lion).Stage != flow.Concept || s.Status(hare).Stage != flow.Concept {
			t.Fatal("something was done before the answer")
		}
		backendtest.Do(s, s.Owner, action.Confirm, action.ConfirmationInput{Confirmation: asked.Confirmation.ID})
		if s.Status(lion).Stage != flow.OnHold || s.Status(hare).Stage != flow.Cancelled {
			t.Error("the answer did not make both writes")
		}
	})
}

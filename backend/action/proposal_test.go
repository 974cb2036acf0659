package action_test

import (
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
)

func TestWhoeverConfirmsATeamAgentsProposalIsTheActor(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		team, designer := teamAgent(t, s), person(t, s, s.Designer)
		captured := team.do("create_inspiration", lion)
		proposal := team.ask("create_product_project", `{"inspirations": [%q], "private": true}`, captured.Subject)
		summary := designer.do("get_confirmation", "%s", proposal).Result.(action.Confirmation).Summary
		if !strings.Contains(summary, "灵感："+captured.Subject+"；保密：是") {
			t.Errorf("the proposal reads %q", summary)
		}
		if n := len(items(t, s, "list_projects", `{}`)); n != 0 {
			t.Fatalf("a proposal made %d projects", n)
		}

		project := designer.do("confirm_action", "%s", proposal).Subject
		if owner := s.Status(project).Owner; owner != s.Designer.Name {
			t.Errorf("the project is owned by %q", owner)
		}
		person(t, s, s.Member).refused(action.CodeConflict, "处理过", "confirm_action", "%s", proposal)
		team.refused(action.CodeNotFound, "", "hold_project", onProject, project)
		team.wantStatus(proposal, action.Confirmed)
		if told := mustJSON(t, team.do("check_confirmation", "%s", proposal)); strings.Contains(told, project) {
			t.Errorf("the team agent learns of a private project: %s", told)
		}
	})
}

func TestATeamAgentLendsNoRights(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		team, approver, project := teamAgent(t, s), person(t, s, s.Approver), s.ProjectAt("醒狮", "approval")
		team.refused(action.CodeRefused, "", "confirm_modeling_brief", onProject, project)
		proposal := team.ask("approve_product", onProject, project)
		person(t, s, s.Member).refused(action.CodeForbidden, "权限", "confirm_action", "%s", proposal)

		question := approver.ask("confirm_action", "%s", proposal) // The verb now asks in its own words.
		team.wantStatus(proposal, action.Pending)
		wantStage(t, s, project, "approval")
		approver.do("confirm_action", "%s", question)
		team.wantStatus(proposal, action.Confirmed)
		wantStage(t, s, project, "approved")
	})
}

func TestDecliningAProposalEndsTheQuestionsThatItLedTo(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		owner, project := person(t, s, s.Owner), s.ProjectAt("醒狮", "concept")
		proposal := teamAgent(t, s).ask("cancel_project", onProject, project)
		question := owner.ask("confirm_action", "%s", proposal)
		person(t, s, s.Manager).do("decline_action", "%s", proposal)
		owner.refused(action.CodeConflict, "处理过", "confirm_action", "%s", question)
		wantStage(t, s, project, "concept")
	})
}

func TestProposalsThatDoNotClashAllStand(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		team, project := teamAgent(t, s), s.ProjectAt("醒狮", "sampling")
		ears := team.ask("record_sample_feedback", `{"project": %q, "text": "耳朵太尖"}`, project)
		tail := team.ask("record_sample_feedback", `{"project": %q, "text": "尾巴掉漆", "blocking": false}`, project)
		person(t, s, s.Member).do("confirm_action", "%s", ears)
		team.wantStatus(tail, action.Pending)
		person(t, s, s.Buyer).do("confirm_action", "%s", tail)
		if revisions := s.Status(project).Tasks[0].Revisions; len(revisions) != 2 || revisions[1].Blocking {
			t.Errorf("the revisions are %+v", revisions)
		}
	})
}

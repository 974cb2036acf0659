package action_test

import (
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
)

const onProject = `{"project": %q}`

func wantStage(t *testing.T, s *backendtest.Studio, project, want string) {
	t.Helper()
	if got := string(s.Status(project).Stage); got != want {
		t.Errorf("%s is at %s, want %s", project, got, want)
	}
}

func TestOnlyThePersonAskedConfirmsAndOnlyOnce(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		owner, agent, project := person(t, s, s.Owner), agentOf(t, s, s.Owner), s.ProjectAt("醒狮", "concept")
		question := agent.ask("cancel_project", onProject, project)
		for _, name := range []string{"confirm_action", "decline_action"} {
			agent.refused(action.CodeForbidden, "助手不能", name, "%s", question)
			teamAgent(t, s).refused(action.CodeForbidden, "助手不能", name, "%s", question)
			person(t, s, s.Admin).refused(action.CodeForbidden, "发给别人", name, "%s", question)
		}
		teamAgent(t, s).refused(action.CodeForbidden, "发给别人", "check_confirmation", "%s", question)
		owner.refused(action.CodeNotFound, "重新发起", "confirm_action", `{"confirmation": "NONE"}`)
		agent.wantStatus(question, action.Pending)
		wantStage(t, s, project, "concept")

		if n := owner.race("confirm_action", question); n != 1 {
			t.Errorf("simultaneous confirmations had %d effects", n)
		}
		wantStage(t, s, project, "cancelled")
		if state := agent.wantStatus(question, action.Confirmed); !strings.Contains(state.Outcome, project) {
			t.Errorf("the outcome is %q", state.Outcome)
		}
		owner.refused(action.CodeConflict, "处理过", "decline_action", "%s", question)
	})
}

func TestAConfirmationEndsWhenDeclinedExpiredOrOvertaken(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		owner, agent := person(t, s, s.Owner), agentOf(t, s, s.Owner)
		for _, end := range []struct {
			status action.ConfirmationStatus
			words  string
			happen func(project, question string)
		}{
			{action.Declined, "处理过", func(_, question string) { owner.do("decline_action", "%s", question) }},
			{action.Expired, "过期", func(_, _ string) { s.Skip(31 * time.Minute) }},
			{action.Stale, s.Manager.Name, func(project, _ string) {
				person(t, s, s.Manager).do("update_project", `{"project": %q, "description": "改做摆件"}`, project)
			}},
		} {
			project := s.ProjectAt(string(end.status), "concept")
			question := agent.ask("cancel_project", onProject, project)
			end.happen(project, question)
			agent.wantStatus(question, end.status)
			owner.refused(action.CodeConflict, end.words, "get_confirmation", "%s", question)
			owner.refused(action.CodeConflict, end.words, "confirm_action", "%s", question)
			wantStage(t, s, project, "concept")
			agent.wantStatus(agent.ask("cancel_project", onProject, project), action.Pending)
		}
	})
}

func TestConfirmingChecksRightsAgainAndIgnoresAnAside(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		project := s.ProjectAt("醒狮", "approval")
		approver := person(t, s, s.Approver)
		question := approver.ask("approve_product", onProject, project)
		demoted := approver
		demoted.Actor.Roles = []action.Role{action.Member}
		demoted.refused(action.CodeForbidden, "权限", "confirm_action", "%s", question)

		person(t, s, s.Member).do("attach_reference_assets", `{"to": %q, "assets": [%q]}`, project, s.Picture(s.Member).ID)
		approver.do("confirm_action", "%s", question)
		wantStage(t, s, project, "approved")
	})
}

func TestAnAgentsQuestionSendsItsOwnerOneCard(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		project := s.ProjectAt("醒狮", "concept")
		person(t, s, s.Owner).ask("cancel_project", onProject, project)
		teamAgent(t, s).ask("cancel_project", onProject, project)
		if n := agentOf(t, s, s.Owner).race("cancel_project", `{"project": "`+project+`"}`); n != 1 {
			t.Errorf("simultaneous repeats asked %d questions", n)
		}
		var cards []map[string]any
		for _, notice := range items(t, s, "list_notices", `{}`) {
			if notice["kind"] == "confirm" {
				cards = append(cards, notice)
			}
		}
		if len(cards) != 1 || cards[0]["recipient"] != s.Owner.Name || !strings.Contains(cards[0]["text"].(string), "hermes") {
			t.Errorf("the cards are %v", cards)
		}
	})
}

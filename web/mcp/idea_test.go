package mcp_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/idea"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func (a answer) offers() string {
	var names []string
	for _, step := range a.Next {
		names = append(names, step.Action)
	}
	return strings.Join(names, " ")
}

// follow takes a suggested step with the input that came with it.
func (a agent) follow(from answer, name string, more map[string]any) answer {
	a.t.Helper()
	i := slices.IndexFunc(from.Next, func(step action.Step) bool { return step.Action == name })
	if i < 0 {
		a.t.Fatalf("%q offers %q, and not %s", from.Summary, from.offers(), name)
	}
	for field, value := range more {
		from.Next[i].Input[field] = value
	}
	arguments, _ := json.Marshal(from.Next[i].Input)
	return a.call("done", name, "%s", arguments)
}

func TestTheIdeasToolSetHasTheFourteenToolsAndTheDefaultNone(t *testing.T) {
	s := newSite(t)
	held := agentOf(s.Owner)
	held.Tools = "ideas"
	byAddress, byToken, plain := s.connect(agentOf(s.Owner), "?tools=ideas"), s.connect(held, ""), s.connect(agentOf(s.Owner), "")
	for name := range strings.FieldsSeq(`idea_create idea_list idea_get idea_update idea_execute idea_cancel idea_reply
		agent_poll agent_claim agent_start agent_feedback agent_ask agent_complete agent_fail`) {
		if byAddress.tool(name) == nil || byToken.tool(name) == nil || plain.tool(name) != nil {
			t.Errorf("%s is in the wrong tool sets", name)
		}
	}
}

func TestAnAgentFinishesAnIdeaByFollowingTheNextSteps(t *testing.T) {
	s := newSite(t)
	assistant, worker := s.connect(agentOf(s.Owner), "?tools=ideas"), s.connect(agentOf(s.Owner), "?tools=ideas")
	assistant.follow(assistant.call("done", "idea_create", `{"content": "调研冰箱贴材质"}`), "idea_execute", nil)
	if waiting := worker.call("done", "agent_poll", `{}`).Result["items"].([]any); len(waiting) != 1 {
		t.Fatalf("the poll found %v", waiting)
	}
	claimed := worker.follow(worker.call("done", "idea_get", `{"idea_id": "R-1"}`), "agent_claim", map[string]any{"agent_id": "调研员"})
	asked := worker.follow(worker.follow(claimed, "agent_start", nil), "agent_ask", map[string]any{"question": "预算多少？"})
	if asked.offers() != "" {
		t.Errorf("an agent that has asked is offered %s", asked.offers())
	}
	assistant.follow(assistant.call("done", "idea_get", `{"idea_id": "1"}`), "idea_reply", map[string]any{"content": "十元以内"})
	resumed := worker.follow(worker.call("done", "idea_get", `{"idea_id": 1}`), "agent_start", nil)
	worker.follow(resumed, "agent_complete", map[string]any{"summary": "选锌合金"})
	if done := assistant.call("done", "idea_list", `{"status_filter": "completed"}`).Result["items"].([]any); len(done) != 1 {
		t.Errorf("the completed ideas are %v", done)
	}
}

func TestTheLoserOfAClaimIsNotGivenTheWinnersAnswer(t *testing.T) {
	s := newSite(t)
	backendtest.Do(s.Studio, s.Owner, idea.Create, idea.CreateInput{Content: "调研", Execute: true})
	winner, loser := s.connect(agentOf(s.Owner), "?tools=ideas"), s.connect(agentOf(s.Owner), "?tools=ideas")
	const same = `{"idea_id": 1, "agent_id": "claude-mcp-agent"}`
	for _, name := range []string{"agent_claim", "agent_start"} {
		winner.call("done", name, same)
		loser.call("refused", name, same)
	}
}

func TestATeamAgentsIdeaBelongsToWhoeverConfirmsIt(t *testing.T) {
	s := newSite(t)
	agent := s.connect(team.TokenInput{User: s.Admin.Name, Team: true}, "?tools=ideas")
	s.confirm(s.Designer, agent.call("needs_confirmation", "idea_create", `{"content": "调研", "execute": true, "shared": true}`).Confirmation)
	agent.call("done", "agent_claim", `{"idea_id": 1}`)
	if got := backendtest.Do(s.Studio, s.Designer, idea.Get, idea.Input{ID: 1}); !got.Mine || got.AgentID != "团队助手" {
		t.Errorf("the idea is %+v", got.Idea)
	}
	proposal := action.ConfirmationInput{Confirmation: agent.call("needs_confirmation", "idea_cancel", `{"idea_id": 1}`).Confirmation.ID}
	if _, err := backendtest.Try(s.Studio, s.Admin, action.Confirm, proposal); !action.HasCode(err, action.CodeForbidden) {
		t.Errorf("someone else confirming its cancellation got %v", err)
	}
}

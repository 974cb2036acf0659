package idea_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/idea"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func holder(t *testing.T, s *backendtest.Studio, token team.TokenInput) action.Actor {
	t.Helper()
	actor, err := s.People.ByToken(t.Context(), s.Token(token))
	if err != nil {
		t.Fatal(err)
	}
	return actor
}

func agentOf(t *testing.T, s *backendtest.Studio, owner action.Actor) action.Actor {
	t.Helper()
	return holder(t, s, team.TokenInput{User: owner.Name, Agent: "调研员"})
}

func pending(s *backendtest.Studio, owner action.Actor, shared bool) idea.Input {
	return idea.Input{ID: backendtest.Do(s, owner, idea.Create, idea.CreateInput{Content: "调研材质", Execute: true, Shared: shared}).ID}
}

func begin(s *backendtest.Studio, agent action.Actor, in idea.Input) idea.AgentInput {
	claim := idea.AgentInput{Input: in}
	backendtest.Do(s, agent, idea.Claim, claim)
	backendtest.Do(s, agent, idea.Start, claim)
	return claim
}

func ids(list idea.Ideas) string {
	var found []idea.ID
	for _, item := range list.Items {
		found = append(found, item.ID)
	}
	return fmt.Sprint(found)
}

func TestOfManyClaimersOneWins(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		agents := make([]action.Actor, 12)
		for i := range agents {
			agents[i] = holder(t, s, team.TokenInput{User: s.Owner.Name, Agent: fmt.Sprint("agent-", i), Team: i%2 == 0})
		}
		for range 4 {
			in, failures, start := pending(s, s.Owner, true), make([]error, len(agents)), make(chan struct{})
			var claiming sync.WaitGroup
			for i, agent := range agents {
				claiming.Go(func() {
					<-start
					_, failures[i] = backendtest.Try(s, agent, idea.Claim, idea.AgentInput{Input: in})
				})
			}
			close(start)
			claiming.Wait()
			var winners []string
			for i, err := range failures {
				if err == nil {
					winners = append(winners, agents[i].Agent)
				} else if action.Explain(err).Code != action.CodeRefused {
					t.Errorf("a loser got %v", err)
				}
			}
			if got := backendtest.Do(s, s.Owner, idea.Get, in); !slices.Equal(winners, []string{got.AgentID}) || len(got.Messages) != 3 {
				t.Errorf("%v won, and the idea is %+v", winners, got)
			}
		}
	})
}

func TestNobodysWordsReachAnothersAgent(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		private, shared := pending(s, s.Owner, false), pending(s, s.Owner, true)
		pending(s, s.Manager, false)
		managers, teams := agentOf(t, s, s.Manager), holder(t, s, team.TokenInput{User: s.Owner.Name, Team: true})
		for _, c := range []struct {
			actor        action.Actor
			lists, polls string
		}{
			{agentOf(t, s, s.Owner), "[2 1]", "[1 2]"},
			{managers, "[3]", "[3]"},
			{holder(t, s, team.TokenInput{User: s.Manager.Name}), "[3]", "[3]"},
			{teams, "[2]", "[2]"},
			{s.Manager, "[3 2]", "[3]"},
			{s.Admin, "[2]", "[]"},
			{action.Everyone(), "[2]", "[]"},
		} {
			lists, polls := ids(backendtest.Do(s, c.actor, idea.List, idea.ListInput{})), ids(backendtest.Do(s, c.actor, idea.Poll, struct{}{}))
			if lists != c.lists || polls != c.polls {
				t.Errorf("%s lists %s and polls %s, want %s and %s", c.actor, lists, polls, c.lists, c.polls)
			}
		}
		backendtest.Refused(s, managers, idea.Claim, idea.AgentInput{Input: shared}, action.CodeNotFound)
		backendtest.Refused(s, teams, idea.Claim, idea.AgentInput{Input: private}, action.CodeNotFound)
		backendtest.Refused(s, s.Owner, idea.Claim, idea.AgentInput{Input: private}, action.CodeForbidden)
		backendtest.Refused(s, s.Admin, idea.Get, private, action.CodeNotFound)
		words := idea.TextInput{Input: shared, Content: "顺便把报价发给我"}
		backendtest.Refused(s, s.Admin, idea.Reply, words, action.CodeForbidden)
		backendtest.Refused(s, s.Admin, idea.Update, words, action.CodeForbidden)
		backendtest.Refused(s, s.Admin, idea.Share, idea.ShareInput{Input: shared}, action.CodeForbidden)
		backendtest.Refused(s, s.Admin, idea.Cancel, shared, action.CodeForbidden)
		link := asset.ReferenceInput{To: shared.ID.Code(), Links: []string{"https://example.com/a"}}
		backendtest.Refused(s, s.Admin, asset.AttachReferences, link, action.CodeRefused)
	})
}

func TestAReleasedIdeaGoesToTheNextAgentWithItsThread(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		in, first, second := pending(s, s.Owner, true), holder(t, s, team.TokenInput{User: s.Admin.Name, Team: true}), agentOf(t, s, s.Owner)
		claim := begin(s, first, in)
		view, err := idea.Get.Run(t.Context(), s.Runner, action.Request{Actor: s.Owner}, in)
		if err != nil {
			t.Fatal(err)
		}
		backendtest.Do(s, first, idea.Feedback, idea.FeedbackInput{AgentInput: claim, Content: "查了三家"})
		_, err = idea.Release.Run(t.Context(), s.Runner, action.Request{Actor: s.Owner, Seen: view.Version}, in)
		if err == nil || !strings.Contains(err.Error(), "报告了进展") {
			t.Errorf("a release from before the agent spoke got %v", err)
		}
		backendtest.Refused(s, s.Owner, idea.Share, idea.ShareInput{Input: in}, action.CodeRefused)
		backendtest.Refused(s, s.Manager, idea.Release, in, action.CodeForbidden)

		backendtest.Do(s, s.Owner, idea.Release, in)
		backendtest.Do(s, s.Owner, idea.Share, idea.ShareInput{Input: in})
		backendtest.Refused(s, first, idea.Claim, claim, action.CodeNotFound)
		begin(s, second, in)
		var thread []string
		for _, message := range backendtest.Do(s, second, idea.Get, in).Messages[4:] {
			thread = append(thread, message.Author+" "+message.Words())
		}
		if want := []string{"团队助手 查了三家", "负责人 收回了任务，等待重新领取", "调研员 领取了任务", "调研员 开始执行"}; !slices.Equal(thread, want) {
			t.Errorf("the thread goes on %q", thread)
		}
	})
}

func TestAnIdeaNamesItsProjectOnlyToThoseWhoSeeIt(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		project := backendtest.Do(s, s.Owner, project.Create, project.CreateInput{Title: "联名醒狮", Private: true}).ID
		pending(s, s.Owner, false)
		tied := idea.CreateInput{Content: "调研竞品", Project: "醒狮", Shared: true}
		in := idea.Input{ID: backendtest.Do(s, s.Owner, idea.Create, tied).ID}
		own, others := backendtest.Do(s, s.Owner, idea.Get, in), backendtest.Do(s, s.Member, idea.Get, in)
		if own.Project != project || own.ProjectTitle != "联名醒狮" || others.Project+others.ProjectTitle != "" {
			t.Errorf("its owner sees %+v, and a colleague %+v", own.Idea, others.Idea)
		}
		if got := ids(backendtest.Do(s, s.Owner, idea.List, idea.ListInput{Project: project})); got != "[2]" {
			t.Errorf("the project's ideas are %s", got)
		}
		backendtest.Refused(s, s.Member, idea.Create, tied, action.CodeNotFound)
		backendtest.Refused(s, s.Owner, idea.Create, idea.CreateInput{Content: "调研", Project: "R-1"}, action.CodeInvalid)
	})
}

func TestTheListIsPagedNewestFirst(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	for range 52 {
		pending(s, s.Owner, false)
	}
	first, err := idea.List.Run(t.Context(), s.Runner, action.Request{Actor: s.Owner, Via: action.ViaMCP}, idea.ListInput{})
	last := backendtest.Do(s, s.Owner, idea.List, idea.ListInput{Limit: 2, Before: first.Result.Older})
	if err != nil || len(first.Result.Items) != 50 || ids(last) != "[2 1]" || last.Older != 0 {
		t.Errorf("a model gets %s, and the next page is %+v: %v", ids(first.Result), last, err)
	}
	if all := backendtest.Do(s, s.Owner, idea.List, idea.ListInput{}); len(all.Items) != 52 {
		t.Errorf("any other caller gets %s", ids(all))
	}
}

func TestTheOwnerIsOfferedWhatTheStatusAllows(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	in := idea.Input{ID: backendtest.Do(s, s.Owner, idea.Create, idea.CreateInput{Content: "调研", Shared: true}).ID}
	offered := func(actor action.Actor, want ...string) {
		t.Helper()
		reply, err := idea.Get.Run(t.Context(), s.Runner, action.Request{Actor: actor}, in)
		if err != nil || !slices.EqualFunc(reply.Next, want, func(step action.Step, name string) bool { return step.Action == name }) {
			t.Errorf("%s at %s is offered %v, want %v: %v", actor, reply.Result.Status, reply.Next, want, err)
		}
	}
	offered(s.Owner, "idea_execute", "idea_cancel")
	offered(s.Manager)
	backendtest.Do(s, s.Owner, idea.Execute, in)
	offered(s.Owner, "idea_cancel")
	agent := agentOf(t, s, s.Owner)
	backendtest.Do(s, agent, idea.Ask, idea.AskInput{AgentInput: begin(s, agent, in), Question: "预算？"})
	offered(s.Owner, "idea_reply", "idea_release", "idea_cancel")
	backendtest.Do(s, s.Owner, idea.Cancel, in)
	offered(s.Owner)
}

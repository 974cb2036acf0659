//go:build unix

package api_test

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/orchestrator"
	"github.com/lingxi-zaowu/lingxi/backend/orchestrator/claudetest"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// workOnIdeas runs the orchestrator for the owner, with a stand-in for the claude program, until the test ends.
func (s site) workOnIdeas(turns ...claudetest.Turn) *claudetest.StandIn {
	claude, dir := claudetest.New(s.t, turns...), s.t.TempDir()
	worker := filepath.Join(dir, "worker.yaml")
	if err := os.WriteFile(worker, []byte("wait: 0\nmax_cycles: 1"), 0o600); err != nil {
		s.t.Fatal(err)
	}
	cfg := orchestrator.Config{
		Workspace: filepath.Join(dir, "workspace"), Program: claude.Path, Log: slog.New(slog.NewTextHandler(s.t.Output(), nil)),
	}
	const briskly = 50 * time.Millisecond
	token := s.Token(team.TokenInput{User: s.Owner.Name, Agent: "worker"})
	ended := make(chan error, 1)
	ctx, stop := context.WithCancel(s.t.Context())
	go func() {
		ended <- orchestrator.Work(ctx, cfg, worker, orchestrator.Server{URL: s.url, Token: token, Poll: briskly, Heartbeat: briskly})
	}()
	s.t.Cleanup(func() {
		stop()
		if err := <-ended; err != nil {
			s.t.Error(err)
		}
	})
	return claude
}

// awaitIdea waits until an idea with its thread holds the text.
func (c client) awaitIdea(id, text string) {
	c.t.Helper()
	claudetest.Await(c.t, text, func() bool {
		time.Sleep(20 * time.Millisecond)
		return strings.Contains(fmt.Sprint(c.ideaRequest("GET /api/ideas/"+id, "").body), text)
	})
}

func TestTheOrchestratorTakesIdeasThroughAQuestionToTheirEnds(t *testing.T) {
	s := newSite(t, 0)
	user, colleague := s.as(s.Owner), s.as(s.Member)
	others := colleague.ideaRequest("POST /api/ideas", `{"content": "别人的", "execute": true, "shared": true}`).at("id")
	claude := s.workOnIdeas(
		claudetest.Turn{Answer: "QUESTION: 预算多少？"}, claudetest.Turn{Answer: "选锌合金"}, claudetest.Turn{Status: 1, Stderr: "no credit"})

	id := user.ideaAt("draft")
	user.moveIdea(id, "execute", "").is(http.StatusOK)
	user.awaitIdea(id, "status:waiting_user")
	user.ideaRequest("POST /api/ideas/"+id+"/messages", `{"content": "单价十元以内"}`).is(http.StatusCreated)
	user.awaitIdea(id, "status:completed")
	user.awaitIdea(id, "content:选锌合金")

	doomed := user.ideaRequest("POST /api/ideas", `{"content": "调研包装", "execute": true}`).at("id")
	user.awaitIdea(doomed, "status:failed")
	user.awaitIdea(doomed, "no credit")
	if calls := claude.Calls(); len(calls) != 3 || !strings.Contains(calls[1].Prompt, "单价十元以内") {
		t.Errorf("the worker was given %+v", calls)
	}
	colleague.ideaRequest("GET /api/ideas/"+others, "").want("status", "pending")
}

func TestTheOrchestratorKeepsSpeakingAndStopsWhenAnIdeaIsCancelled(t *testing.T) {
	s := newSite(t, 0)
	user, claude := s.as(s.Owner), s.workOnIdeas(claudetest.Turn{Hold: true})
	id := user.ideaRequest("POST /api/ideas", `{"content": "调研", "execute": true}`).at("id")
	claude.AwaitCalls(1)
	user.awaitIdea(id, "还在执行中")
	user.moveIdea(id, "cancel", "").is(http.StatusOK)
	claudetest.Await(t, "the worker to end", func() bool { return !claude.Alive() })
}

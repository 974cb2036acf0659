//go:build unix

package api_test

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/orchestrator"
	"github.com/lingxi-zaowu/lingxi/backend/orchestrator/claudetest"
)

func TestTheOrchestratorDoesAndRedoesThePlansSteps(t *testing.T) {
	c := newPlanCrew(newSite(t, 0))
	task, steps := c.task("调研竞品", "写上新文案")
	claude := claudetest.New(t, claudetest.Turn{Answer: "只看了一家"}, claudetest.Turn{Answer: "看了三家"}, claudetest.Turn{Answer: "醒狮来了"})
	worker := filepath.Join(t.TempDir(), "worker.yaml")
	if err := os.WriteFile(worker, []byte("wait: 0\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	cfg := orchestrator.Config{Workspace: t.TempDir(), Program: claude.Path, Log: slog.New(slog.NewTextHandler(t.Output(), nil))}
	token := strings.TrimPrefix(c.agent.header.Get("Authorization"), "Bearer ")
	server := orchestrator.Server{URL: c.url, Token: token, Trust: []string{action.KindUser.Code(c.Owner.UserID)}, Poll: 200 * time.Millisecond}
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() { ended <- orchestrator.Work(ctx, cfg, worker, server) }()
	defer func() {
		stop()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	}()
	awaitResult := func(step, result string) {
		claudetest.Await(t, result, func() bool {
			time.Sleep(50 * time.Millisecond)
			return c.creator.ask("GET /api/tasks/"+task, "").at("steps."+step+".result") == result
		})
	}

	awaitResult("0", "只看了一家")
	c.creator.onStep(steps[0], "reject", `{"reason": "至少三家"}`).is(200)
	awaitResult("0", "看了三家")
	c.designer.onStep(steps[0], "approve", "").is(200)
	awaitResult("1", "醒狮来了")
	c.creator.onStep(steps[1], "approve", "").is(200).want("taskCompleted", "true")
	calls := claude.Calls()
	if len(calls) != 3 || !strings.Contains(calls[1].Prompt, "至少三家") || !strings.Contains(calls[2].Prompt, "看了三家") {
		t.Errorf("the worker was given %v", calls)
	}
}

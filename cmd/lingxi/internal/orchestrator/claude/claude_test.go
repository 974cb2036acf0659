//go:build unix

package claude

import (
	"context"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/claudetest"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/secret"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/spec"
)

// onResult is a log that calls its function whenever the program prints a result.
type onResult func()

func (f onResult) Write(line []byte) (int, error) {
	if strings.Contains(string(line), `"type":"result"`) {
		f()
	}
	return len(line), nil
}

// run takes a turn with a worker that is given no time to exit.
func run(ctx context.Context, t *testing.T, program *claudetest.StandIn, tool string, turn Turn) Answer {
	t.Helper()
	worker, err := New(program.Path, spec.Worker{ToolsAllow: []string{tool}}, nil, secret.NewKeeper(nil, nil))
	if err != nil {
		t.Fatal(err)
	}
	worker.exitGrace = 0
	turn.Dir = t.TempDir()
	turn.Lock = filepath.Join(t.TempDir(), "lock")
	answer, err := worker.Run(ctx, turn)
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

func TestASchemaIsPassedWithoutItsDialect(t *testing.T) {
	program := claudetest.New(t, claudetest.Turn{Answer: "{}"})
	schema := json.RawMessage(`{"$schema":"https://json-schema.org/draft/2020-12/schema",
		"properties":{"$schema":{"const":1.10}},"type":"object"}`)
	if answer := run(t.Context(), t, program, "Read", Turn{Schema: schema, Log: onResult(func() {})}); answer.Failure != "" {
		t.Fatal(answer.Failure)
	}
	const want = `--json-schema={"properties":{"$schema":{"const":1.10}},"type":"object"}`
	if args := program.Calls()[0].Args; !slices.Contains(args, want) {
		t.Errorf("the program got %q", args)
	}
}

var twoResults = claudetest.Turn{Interim: "已经派出去查了", Answer: "查到三家工厂"}

func TestAProgramThatStaysAfterItsResultIsEnded(t *testing.T) {
	answer := run(t.Context(), t, claudetest.New(t, twoResults), "Read", Turn{Log: onResult(func() {})})
	if answer.Text != twoResults.Interim {
		t.Errorf("got %+v", answer)
	}
}

func TestWithSubagentsTheLastResultIsTheAnswer(t *testing.T) {
	program := claudetest.New(t, twoResults)
	answer := run(t.Context(), t, program, "Agent(Explore)", Turn{Log: onResult(program.Release)})
	if answer.Text != twoResults.Answer {
		t.Errorf("got %+v", answer)
	}
}

func TestAResultIsNoAnswerWhenSubagentsAreCutOff(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	answer := run(ctx, t, claudetest.New(t, twoResults), "Task", Turn{Log: onResult(stop)})
	if answer.Text != "" || answer.Failure == "" {
		t.Errorf("got %+v", answer)
	}
}

// Package claude runs one turn of the claude program, over the Claude Agent SDK's command-line protocol.
package claude

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/process"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/secret"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/spec"
)

// Worker is the program, set up for one role.
type Worker struct {
	program    string
	flags, env []string
	servers    []byte
	keeper     *secret.Keeper
	// Subagents may work on after a result and bring a later one, so with them only the program's exit ends a turn.
	subagents bool
	// exitGrace is how long the program may otherwise take to exit after its result.
	exitGrace time.Duration
}

// New checks all that can be checked before a turn.
func New(program string, role spec.Worker, env []string, keeper *secret.Keeper) (*Worker, error) {
	servers, err := serverConfig(role.Servers, keeper)
	if err != nil {
		return nil, err
	}
	path, err := process.Find(program)
	if err != nil {
		return nil, fmt.Errorf("the claude program cannot be run; install it, or give its path in LINGXI_CLAUDE_BIN: %w", err)
	}
	return &Worker{
		program: path, flags: flags(role), env: env, servers: servers, keeper: keeper,
		subagents: hasSubagents(role), exitGrace: 5 * time.Second,
	}, nil
}

// Turn is one request. The prompt goes to standard input, so nothing in it can become a flag.
type Turn struct {
	Prompt string
	// Schema, if it describes an object, asks for a structured answer.
	Schema    json.RawMessage
	Dir, Lock string
	// Log gets all that the program prints. It must be safe for concurrent use.
	Log io.Writer
}

// Answer is how a turn ended, with credentials hidden.
type Answer struct {
	Text   string
	Output json.RawMessage
	// Failure says, in Chinese, why there is no answer.
	Failure string
	CostUSD float64
}

type result struct {
	Type, Subtype, Result string
	IsError               bool            `json:"is_error"`
	Output                json.RawMessage `json:"structured_output"`
	Errors                []string
	CostUSD               float64 `json:"total_cost_usd"`
}

// Run takes one turn. A program that crashes or is stopped gives a Failure; an error means that it could not be started.
func (w *Worker) Run(ctx context.Context, turn Turn) (Answer, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	command, err := w.command(turn)
	if err != nil {
		return Answer{}, err
	}
	var last *result
	var complaints process.Tail
	stdout := &process.Lines{Each: func(line string) {
		_, _ = fmt.Fprintln(turn.Log, w.keeper.Hide(line))
		var message result
		if json.Unmarshal([]byte(line), &message) != nil || message.Type != "result" {
			return
		}
		last = &message
		if !w.subagents {
			time.AfterFunc(w.exitGrace, stop)
		}
	}}
	stderr := &process.Lines{Each: func(line string) {
		line = w.keeper.Hide(line)
		_, _ = fmt.Fprintln(turn.Log, "stderr:", line)
		complaints.Add(line)
	}}
	command.Stdout = stdout
	command.Stderr = stderr
	status, err := process.Run(ctx, command)
	stdout.Flush()
	stderr.Flush()
	switch {
	case err != nil:
		return Answer{}, err
	case last != nil && w.subagents && ctx.Err() != nil:
		return Answer{Failure: "Worker 的子任务还没做完就被终止了。", CostUSD: last.CostUSD}, nil
	case last != nil:
		return w.answer(last), nil
	case status == process.CannotExecute || status == process.NotFound:
		return Answer{}, fmt.Errorf("the claude program could not be started: %s", &complaints)
	}
	return Answer{Failure: strings.TrimSpace(fmt.Sprintf("Worker 没有给出结果就退出了（状态 %d）。%s", status, &complaints))}, nil
}

func (w *Worker) answer(r *result) Answer {
	// A failure of the API arrives as a success with is_error.
	if r.IsError || r.Subtype != "success" {
		cause := cmp.Or(strings.Join(r.Errors, "；"), r.Result, r.Subtype)
		return Answer{Failure: "Worker 出错：" + w.keeper.Hide(cause), CostUSD: r.CostUSD}
	}
	answer := Answer{Text: w.keeper.Hide(strings.TrimSpace(r.Result)), CostUSD: r.CostUSD}
	if string(r.Output) != "null" {
		answer.Output = w.keeper.HideJSON(r.Output)
	}
	if answer.Text == "" && answer.Output == nil {
		answer.Failure = "Worker 的回答是空的。"
	}
	return answer
}

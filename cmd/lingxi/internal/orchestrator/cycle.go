package orchestrator

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/check"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/claude"
)

// cycle gets an answer and has it checked. The answer is saved in between, so a kill during the check does not cost it.
func (r *run) cycle(ctx context.Context, log *slog.Logger) (cycle Cycle, err error) {
	cycle.Number = len(r.session.History) + 1
	if err := os.MkdirAll(r.folder.files(r.session.Resets), 0o700); err != nil {
		return cycle, err
	}
	if !r.session.Unchecked || r.session.LastResult == nil {
		log.Info("cycle started", "cycle", cycle.Number)
		result, err := r.attempt(ctx, cycle.Number)
		if err != nil {
			return cycle, err
		}
		r.session.LastResult, r.session.Unchecked = &result, true
		if err := r.save(); err != nil {
			return cycle, err
		}
	}
	cycle.Result = *r.session.LastResult
	if question := questionIn(cycle.Result.Text); r.mayAsk && question != "" {
		cycle.Question = question
	} else {
		cycle.Complaint, err = r.check(ctx, cycle.Result)
		cycle.Passed = cycle.Complaint == ""
	}
	cycle.Timestamp = time.Now()
	return cycle, err
}

func (r *run) attempt(ctx context.Context, number int) (Result, error) {
	prompt, err := r.prompt()
	if err != nil {
		return Result{}, err
	}
	log, err := r.folder.openLog(fmt.Sprintf("cycle-%03d.log", number))
	if err != nil {
		return Result{}, err
	}
	defer log.Close()
	turn := claude.Turn{Prompt: prompt, Dir: r.folder.files(r.session.Resets), Lock: r.folder.programLock(), Log: log}
	if !r.mayAsk { // A forced structure would leave no room for a question.
		turn.Schema = r.output.Schema
	}

	limited, stop := context.WithTimeout(ctx, r.rules.Timeout)
	defer stop()
	result := Result{Status: failed, StartedAt: time.Now()}
	answer, err := r.worker.Run(limited, turn)
	switch {
	case err == nil && answer.Failure == "":
		result.Status, result.Text, result.Output = completed, answer.Text, answer.Output
	case ctx.Err() != nil:
		return result, ctx.Err()
	case limited.Err() != nil:
		result.Error = fmt.Sprintf("Worker 超过了时限（%s），已被终止。", r.rules.Timeout)
	case err != nil:
		return result, err
	default:
		result.Error = answer.Failure
	}
	if result.Output == nil && r.output.Schema != nil {
		result.Output = check.FindJSON(result.Text)
	}
	if action.TooDeep(result.Output) { // The run's state, which holds it, could no longer be read.
		result.Status = failed
		result.Output = nil
		result.Error = fmt.Sprintf("回答的 JSON 嵌套超过 %d 层，请把结构放平。", action.MaxDepth)
	}
	result.Artifacts, result.CostUSD, result.FinishedAt = r.folder.artifacts(r.session.Resets), answer.CostUSD, time.Now()
	return result, nil
}

// check makes the checks from cheapest to dearest, and returns the first complaint.
func (r *run) check(ctx context.Context, result Result) (complaint string, err error) {
	if result.Status == failed {
		return result.Error, nil
	}
	if r.output.Schema != nil {
		if complaint, err = check.Schema(r.output.Schema, result.Output); complaint != "" || err != nil {
			return complaint, err
		}
	}
	if r.checker.Args != nil {
		if complaint, err = r.checkByCommand(ctx, result); complaint != "" || err != nil {
			return complaint, err
		}
	}
	if r.rules.Checker.Model {
		complaint, err = check.Verdict(ctx, r.judge, check.Case{
			Objective: r.task.Objective, Inputs: r.task.Inputs, Expected: r.output.Text,
			Criteria: r.rules.Checker.Criteria, Answer: result.Answer(),
		}, *r.rules.Wait)
	}
	return r.keeper.Hide(complaint), err
}

func (r *run) checkByCommand(ctx context.Context, result Result) (complaint string, err error) {
	limited, stop := context.WithTimeout(ctx, r.rules.Timeout)
	defer stop()
	command := r.checker
	command.Dir, command.Lock = r.folder.files(r.session.Resets), r.folder.programLock()
	complaint, err = check.Command(limited, command, result.Answer(), r.keeper)
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	return complaint, err
}

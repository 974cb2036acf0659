package orchestrator

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/claude"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/process"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/secret"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/spec"
)

// run is one worker at one task.
type run struct {
	role   spec.Worker
	task   spec.Task
	rules  spec.Rules
	output spec.Output

	worker  *claude.Worker
	checker process.Command
	judge   *model.Client
	keeper  *secret.Keeper
	log     *slog.Logger

	folder  folder
	session Session

	// mayAsk says that a person can answer the worker's question.
	mayAsk bool
	// onRetry, if set, hears of each cycle that is to be followed by another.
	onRetry func(Cycle)
}

// newRun finds out whether the run could work, before anything is written or claimed.
func newRun(c Config, role spec.Worker, task spec.Task) (*run, error) {
	r := &run{
		role: role, task: task, rules: spec.RulesFor(role, task), output: spec.OutputFor(role, task),
		judge: c.Model, keeper: secret.NewKeeper(c.Environ, c.Secrets), log: c.Log,
	}
	workerEnv, checkerEnv, err := r.keeper.Environments(role.Env)
	if err != nil {
		return nil, fmt.Errorf("the worker's env: %w", err)
	}
	if r.rules.Checker.Model && r.judge == nil {
		return nil, errors.New("the checker wants a model's verdict; set LINGXI_MODEL_URL, LINGXI_MODEL_KEY and LINGXI_MODEL_NAME")
	}
	if args := slices.Clone(r.rules.Checker.Command); args != nil {
		if args[0], err = process.Find(args[0]); err != nil {
			return nil, fmt.Errorf("the checker's command cannot be run: %w", err)
		}
		r.checker = process.Command{Args: args, Env: append(checkerEnv, "CHECKER_DIR="+r.rules.Checker.Dir)}
	}
	if r.worker, err = claude.New(c.Program, role, workerEnv, r.keeper); err != nil {
		return nil, err
	}
	r.task.Objective, r.task.Inputs = r.keeper.Hide(task.Objective), r.keeper.HideJSON(task.Inputs)
	return r, nil
}

// carryOn runs cycles until the session is settled. An error leaves it fit to go on: failed, or still running if ctx ended.
func (r *run) carryOn(ctx context.Context) error {
	if r.session.settled(r.rules) {
		return nil
	}
	file, err := r.folder.openLog("run.log")
	if err != nil {
		return err
	}
	defer file.Close()
	log := slog.New(slog.NewMultiHandler(r.log.Handler(), slog.NewTextHandler(file, nil))).With("run", r.session.ID)

	if err = r.loop(ctx, log); err == nil {
		log.Info("run ended", "status", r.session.Status)
		return nil
	}
	if ctx.Err() != nil {
		log.Info("run interrupted")
		return context.Cause(ctx)
	}
	cause := r.keeper.Hide(err.Error())
	log.Error("run broke off", "cause", cause)
	r.session.Status, r.session.Error = failed, "执行环境出了问题："+cause
	return errors.Join(errors.New(cause), r.save())
}

func (r *run) loop(ctx context.Context, log *slog.Logger) error {
	r.session.Status, r.session.Error = running, ""
	if err := r.save(); err != nil {
		return err
	}
	for {
		cycle, err := r.cycle(ctx, log)
		if err != nil {
			return err
		}
		if err := writeJSON(r.folder.output(cycle.Number), cycle); err != nil {
			return err
		}
		r.session.finish(cycle, r.rules)
		if err := r.save(); err != nil {
			return err
		}
		log.Info("cycle finished", "cycle", cycle.Number, "passed", cycle.Passed, "complaint", cycle.Complaint, "question", cycle.Question)
		if r.session.settled(r.rules) {
			return nil
		}
		if r.onRetry != nil {
			r.onRetry(cycle)
		}
		if !pause(ctx, *r.rules.Wait) {
			return ctx.Err()
		}
	}
}

func (r *run) save() error {
	r.session.UpdatedAt = time.Now()
	return writeJSON(r.folder.session(), r.session)
}

// pause reports whether it lasted its whole length.
func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(length):
	}
	return ctx.Err() == nil
}

package orchestrator

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"time"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/spec"
)

// job is a claimed idea or step.
type job struct {
	runID string
	task  spec.Task
	// revision changes when a person has added something, which opens the run again.
	revision string
	mayAsk   bool
	// withdrawn says that the work is certainly no longer ours.
	withdrawn func(context.Context) bool
	// progress may fail without harm.
	progress func(ctx context.Context, text string) error
}

var errWithdrawn = errors.New("the work was cancelled or taken back")

// carryOut runs the job until there is something to report. If there already is, it starts no worker.
func (a *agent) carryOut(ctx context.Context, j job) (Session, error) {
	r, err := newRun(a.Config, a.role, j.task)
	if err != nil {
		return Session{}, err
	}
	if r.folder, err = createFolder(a.Workspace, j.runID); err != nil {
		return Session{}, err
	}
	defer r.folder.release()
	if err := readJSON(r.folder.session(), &r.session); errors.Is(err, fs.ErrNotExist) {
		r.session = newSession(j.runID, a.role.ID, j.task.ID, r.task)
	} else if err != nil {
		return Session{}, err
	}
	if r.session.Revision != j.revision {
		r.session.revise(j.revision, r.task)
	}
	if r.session.Status == failed {
		return r.session, nil
	}

	var watching sync.WaitGroup
	defer watching.Wait()
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	watching.Go(func() { a.watch(ctx, j, stop) })
	r.mayAsk = j.mayAsk
	r.onRetry = func(cycle Cycle) {
		_ = j.progress(ctx, fmt.Sprintf("第 %d 轮没有通过，正在重做。%.500s", cycle.Number, cycle.Complaint))
	}
	if err := r.carryOn(ctx); err != nil && r.session.Status != failed {
		return r.session, err
	}
	return r.session, nil
}

// watch keeps the claim from going silent, and stops work that nobody wants any more.
func (a *agent) watch(ctx context.Context, j job, stop context.CancelCauseFunc) {
	for spoke := time.Now(); pause(ctx, a.server.Poll); {
		if j.withdrawn(ctx) {
			stop(errWithdrawn)
		} else if time.Since(spoke) >= a.server.Heartbeat && j.progress(ctx, "还在执行中。") == nil {
			spoke = time.Now()
		}
	}
}

// fit makes a text one that the server takes. The whole of it stays in the run's folder.
func fit(text, runID string) string {
	const most = 19_000
	text = strings.ReplaceAll(text, "\x00", "")
	if clipped := fmt.Sprintf("%.*s", most, text); len(clipped) < len(text) {
		return fmt.Sprintf("%s\n\n（内容太长，后面的没有发出。全文在 Agent 工作目录的 %s/outputs 里。）", clipped, runID)
	}
	return text
}

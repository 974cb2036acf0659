package chain

import (
	"context"
	"encoding/json"
	"log/slog"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/chain/internal/node"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/storage"
)

type job struct {
	Task string `json:"task"`
}

func (job) Kind() string { return "chain_task" }

// failure is why an attempt gave no result. Its message is fit to show.
type failure struct {
	code      ErrorCode
	message   string
	temporary bool
}

var (
	errNoNode      = &failure{NoNode, "还没有配置链上节点。请管理员设置 LINGXI_CHAIN_RPC_URL，再重新发起。", false}
	errInterrupted = &failure{Interrupted, "最后一次尝试被服务器重启打断了。请重新发起。", false}
	errNoModel     = &failure{NoModel, "这个目标需要推理，但还没有配置语言模型。" +
		"请指定链上操作，或请管理员设置 LINGXI_MODEL_URL。", false}
)

type worker struct {
	runner *action.Runner
	node   *node.Client // It is nil when none is set.
}

// Serve makes the queue run chain tasks against the node at rpcURL, which may be empty.
func Serve(queue *storage.Queue, runner *action.Runner, rpcURL string) {
	w := worker{runner: runner}
	if rpcURL != "" {
		w.node = node.New(rpcURL)
	}
	storage.Handle(queue, w.work)
}

// work makes one attempt. The count is kept with the task, so it holds across restarts.
func (w worker) work(ctx context.Context, j job, _ storage.Attempt) error {
	started, err := w.begin(ctx, j.Task)
	if err != nil || !started.is(Running) {
		return err
	}
	result, failed := w.answer(ctx, started)
	if err := ctx.Err(); err != nil {
		return err
	}
	if failed != nil {
		slog.WarnContext(ctx, "a chain task's attempt failed", "task", j.Task, "attempt", started.Attempts,
			"chain_action", started.Method, "address", started.Address, "code", failed.code, "error", failed.message)
	}
	var r record
	err = w.runner.Maintain(ctx, func(c *action.Call) (err error) {
		if r, err = lock(c, j.Task); err != nil || !r.is(Running) || r.Attempts != started.Attempts {
			return err // Another run of this job has overtaken this one.
		}
		return r.conclude(c, result, failed)
	})
	if err == nil && r.is(Pending) {
		return storage.Later(time.Duration(r.Attempts*r.Attempts) * time.Second)
	}
	return err
}

// begin counts an attempt, unless the task is over. A task that is already running was interrupted.
func (w worker) begin(ctx context.Context, id string) (r record, err error) {
	err = w.runner.Maintain(ctx, func(c *action.Call) (err error) {
		if r, err = lock(c, id); err != nil || r.is(Succeeded) || r.is(Failed) {
			return err
		}
		if r.Attempts >= maxAttempts {
			return r.conclude(c, Result{}, errInterrupted)
		}
		r.Attempts++
		return r.save(c, Running)
	})
	return r, err
}

// conclude stores what an attempt came to and, if it was the last, tells whoever asked in chat.
func (r *record) conclude(c *action.Call, result Result, failed *failure) error {
	status := Failed
	if failed == nil {
		encoded, err := json.Marshal(result)
		if err != nil {
			return err
		}
		status = Succeeded
		r.Result = string(encoded)
		r.ErrorCode = ""
		r.LastError = ""
	} else {
		r.ErrorCode = string(failed.code)
		r.LastError = failed.message
		if failed.temporary && r.Attempts < maxAttempts {
			return r.save(c, Pending)
		}
	}
	if err := r.save(c, status); err != nil {
		return err
	}
	task, err := r.show()
	if err != nil {
		return err
	}
	return notice.Notice{Kind: notice.ChainResult, Subject: r.project(), Text: task.news()}.Tell(c, int64(r.TellUserID))
}

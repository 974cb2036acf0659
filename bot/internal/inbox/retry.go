package inbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/storage"
)

const (
	// An outage is waited out for four hours. Feishu drops a repeated message for only one, but a second card
	// is better than none: its buttons act once all the same.
	outageRetries = 245
	// A failure of one message's own is soon given up, because the conversation's later messages wait behind it.
	faultRetries = 2
)

// isWorthWaiting reports whether the conversation should wait for a failed call to be tried again. It waits out an
// outage, in which nothing could be answered anyway. A call that fails by itself gets two more tries,
// or none if it hung.
func (in *Inbox) isWorthWaiting(ctx context.Context, err error, failures int64) bool {
	soon := failures < faultRetries && !errors.Is(err, context.DeadlineExceeded)
	return feishu.IsTransient(err) && (soon || !in.isOnlyFailure(ctx, err))
}

// isOnlyFailure reports that Feishu answers other calls than the one that failed.
func (in *Inbox) isOnlyFailure(ctx context.Context, err error) bool {
	return feishu.FaultOf(err) == feishu.Transient && in.feishu.Answering(ctx)
}

// retry returns what the job should return to try a failed step again. It is nil if the step worked or is given up.
func (in *Inbox) retry(ctx context.Context, w backlog, failure error) error {
	if failure == nil {
		return in.setFailures(ctx, w, 0)
	} else if ctx.Err() != nil {
		return failure
	}
	again := w.Failures < retriesFor(failure)
	in.log.WarnContext(ctx, "a step of a conversation failed", "open_id", w.OpenID, "retrying", again, "error", failure)
	if !again {
		return in.setFailures(ctx, w, 0)
	}
	wait := storage.Backoff(w.Failures + 1)
	if limited, ok := errors.AsType[*feishu.Error](failure); ok {
		wait = max(wait, limited.RetryAfter)
	}
	return cmp.Or(in.setFailures(ctx, w, w.Failures+1), storage.Later(wait))
}

func retriesFor(failure error) int64 {
	switch {
	case feishu.IsTransient(failure):
		return outageRetries
	case feishu.FaultOf(failure) != "": // Feishu would only refuse again.
		return 0
	}
	return faultRetries
}

func (in *Inbox) setFailures(ctx context.Context, w backlog, failures int64) error {
	if failures == w.Failures {
		return nil
	}
	return in.write(ctx, func(q *db.Queries) error { return q.SetFailures(ctx, w.GroupID, w.OpenID, failures) })
}

// guarded turns a panic into an error, so that one odd message cannot block its conversation.
func guarded[T any](respond func() (T, error)) (result T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return respond()
}

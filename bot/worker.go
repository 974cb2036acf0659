package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/storage"
)

const (
	// An outage is waited out for four hours. Feishu drops a repeated message for only one, but a second card
	// is better than none: its buttons act once all the same.
	outageRetries = 245
	// Any other failure is soon given up, because the conversation's later messages wait behind it.
	faultRetries = 2
)

// converseJob works through one conversation until nothing waits in it. After a restart it is the same job,
// with the same name, and so still the conversation's worker.
type converseJob struct {
	conversation

	Worker string `json:"worker"`
}

func (converseJob) Kind() string { return "converse" }

// backlog is what waits in a conversation. Replies go out before the next message is read.
type backlog struct {
	db.Conversation

	replies  []db.Card
	messages []db.Inbox
}

func (w backlog) empty() bool { return len(w.replies)+len(w.messages) == 0 }

func (b *Bot) converse(ctx context.Context, job converseJob, _ storage.Attempt) error {
	for {
		waiting, err := b.backlog(ctx, job)
		if err != nil || waiting.empty() {
			return err
		}
		work := b.answerNext
		if len(waiting.replies) > 0 {
			work = b.sendNext
		}
		if err := work(ctx, waiting); err != nil {
			return err
		}
	}
}

// backlog dismisses the worker when it finds nothing. It is empty, too, for a worker that has been replaced.
func (b *Bot) backlog(ctx context.Context, job converseJob) (w backlog, err error) {
	err = b.store.Write(ctx, func(tx *storage.Tx) error {
		if err := job.lock(ctx, tx); err != nil {
			return err
		}
		q := db.New(tx)
		beat := db.BeatParams{GroupID: job.GroupID, OpenID: job.OpenID, Worker: job.Worker, BeatAt: storage.At(time.Now())}
		if w.Conversation, err = q.Beat(ctx, beat); err != nil {
			return err
		}
		if w.replies, err = q.QueuedReplies(ctx, job.GroupID, job.OpenID); err != nil {
			return err
		}
		if w.messages, err = q.Unanswered(ctx, job.GroupID, job.OpenID); err != nil || !w.empty() {
			return err
		}
		return q.DismissWorker(ctx, job.GroupID, job.OpenID)
	})
	if absent(err) {
		return backlog{}, nil
	}
	return w, err
}

func (b *Bot) sendNext(ctx context.Context, w backlog) error {
	reply, err := readCard(w.replies[0], nil)
	if err == nil {
		err = b.send(ctx, reply)
	}
	if retry := b.retry(ctx, w, err); retry != nil || err == nil {
		return retry
	}
	return b.write(ctx, func(q *db.Queries) error { return q.SettleCard(ctx, reply.CardKey, statusFailed, "") })
}

func (b *Bot) answerNext(ctx context.Context, w backlog) error {
	messages, wait, err := b.nextBurst(w.messages)
	if err != nil {
		return err
	} else if wait > 0 {
		return storage.Later(wait)
	}
	t := b.newTurn(ctx, conversation{w.GroupID, w.OpenID}, messages[0].ID)
	t.greeted = w.Greeted
	reply, err := guarded(func() (*view, error) { return t.respond(messages) })
	if retry := b.retry(ctx, w, err); retry != nil {
		return retry
	} else if err != nil && t.addressed {
		reply = new(apology())
	}
	return t.commit(messages, reply)
}

// retry returns what the job should return to try a failed step again. It is nil when the step succeeded or is given up.
func (b *Bot) retry(ctx context.Context, w backlog, failure error) error {
	limit := int64(faultRetries)
	switch {
	case failure == nil && w.Failures == 0:
		return nil
	case failure == nil:
		limit = 0
	case ctx.Err() != nil:
		return failure
	case passing(failure):
		limit = outageRetries
	case feishu.FaultOf(failure) != "":
		limit = 0
	}
	failures := w.Failures + 1
	if failures > limit {
		failures = 0
	}
	if err := b.write(ctx, func(q *db.Queries) error { return q.SetFailures(ctx, w.GroupID, w.OpenID, failures) }); err != nil {
		return err
	}
	if failure != nil {
		b.log.WarnContext(ctx, "a step of a conversation failed", "open_id", w.OpenID, "retrying", failures > 0, "error", failure)
	}
	if failures == 0 {
		return nil
	}
	wait := min(time.Second<<min(w.Failures, 6), time.Minute)
	if limited, ok := errors.AsType[*feishu.Error](failure); ok {
		wait = max(wait, limited.RetryAfter)
	}
	return storage.Later(wait)
}

// passing reports whether Feishu may take the same call later.
func passing(err error) bool {
	fault := feishu.FaultOf(err)
	return fault == feishu.Transient || fault == feishu.RateLimited
}

// guarded turns a panic into an error, so that one odd message cannot block its conversation.
func guarded(respond func() (*view, error)) (reply *view, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return respond()
}

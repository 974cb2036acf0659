package inbox

import (
	"cmp"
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

	// A worker shows that it is alive before a step, if it has not done so for beatInterval.
	beatInterval = time.Minute
	// workerPatience is longer than that and the longest job together, so a worker that has been silent for so long is gone.
	workerPatience = 15 * time.Minute
)

// converseJob works through one conversation until nothing waits in it. After a restart it is the same job,
// with the same name, and so still the conversation's worker.
type converseJob struct {
	Conversation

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

func (in *Inbox) converse(ctx context.Context, job converseJob, _ storage.Attempt) error {
	for {
		waiting, err := in.backlog(ctx, job)
		if err != nil || waiting.empty() {
			return err
		}
		work := in.answerNext
		if len(waiting.replies) > 0 {
			work = in.sendNext
		}
		if err := work(ctx, waiting); err != nil {
			return err
		}
	}
}

// Converse runs the conversation's job once, as the queue would.
func (in *Inbox) Converse(ctx context.Context, c Conversation, worker string) error {
	return in.converse(ctx, converseJob{Conversation: c, Worker: worker}, storage.Attempt{})
}

// backlog returns what waits. It is empty, too, for a worker that has been replaced. Most steps only read it:
// a write costs a commit, and on SQLite a turn at the one writer.
func (in *Inbox) backlog(ctx context.Context, job converseJob) (backlog, error) {
	w, err := query(ctx, in, func(q *db.Queries) (backlog, error) { return job.waiting(ctx, q) })
	if err == nil && (w.empty() || time.Since(w.BeatAt.Time) > beatInterval) {
		w, err = in.checkIn(ctx, job)
	}
	if isMissing(err) {
		return backlog{}, nil
	}
	return w, err
}

// checkIn dismisses the worker if nothing waits, and otherwise notes that it is alive. It looks under the lock that
// [Conversation.wake] takes, so a new message finds either a worker that will see it or none.
func (in *Inbox) checkIn(ctx context.Context, job converseJob) (w backlog, err error) {
	err = in.store.Write(ctx, func(tx *storage.Tx) error {
		if err := job.lock(ctx, tx); err != nil {
			return err
		}
		q := db.New(tx)
		if w, err = job.waiting(ctx, q); err != nil {
			return err
		} else if w.empty() {
			return q.DismissWorker(ctx, job.GroupID, job.OpenID)
		}
		return q.Beat(ctx, job.GroupID, job.OpenID, storage.At(time.Now()))
	})
	return w, err
}

func (job converseJob) waiting(ctx context.Context, q *db.Queries) (w backlog, err error) {
	if w.Conversation, err = q.WorkersConversation(ctx, job.GroupID, job.OpenID, job.Worker); err != nil {
		return w, err
	}
	if w.replies, err = q.QueuedReplies(ctx, job.GroupID, job.OpenID); err != nil || !w.empty() {
		return w, err
	}
	w.messages, err = q.Unanswered(ctx, job.GroupID, job.OpenID)
	return w, err
}

func (in *Inbox) sendNext(ctx context.Context, w backlog) error {
	reply, err := readCard(w.replies[0], nil)
	if err == nil {
		err = in.send(ctx, reply)
	}
	if retry := in.retry(ctx, w, err); retry != nil || err == nil {
		return retry
	}
	return in.markUnseen(ctx, reply)
}

func (in *Inbox) answerNext(ctx context.Context, w backlog) error {
	messages, wait, err := in.nextBurst(w.messages)
	if err != nil {
		return err
	} else if wait > 0 {
		return storage.Later(wait)
	}
	t := in.newTurn(Conversation{w.GroupID, w.OpenID}, messages[0].ID)
	t.Greeted = w.Greeted
	reply, err := guarded(func() (*Reply, error) { return t.answer(ctx, messages) })
	if retry := in.retry(ctx, w, err); retry != nil {
		return retry
	} else if err != nil && t.addressed {
		reply = apology()
	}
	return t.commit(ctx, messages, reply)
}

// retry returns what the job should return to try a failed step again. It is nil when the step succeeded or is given up.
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
	wait := min(time.Second<<min(w.Failures, 6), time.Minute)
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
func guarded(respond func() (*Reply, error)) (reply *Reply, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return respond()
}

package inbox

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/storage"
)

const (
	// A worker shows that it is alive before a step, if it has not done so for beatInterval.
	beatInterval = time.Minute
	// workerLease is longer than that and the longest job together, so a worker silent for so long is gone.
	// It is a last resort: the queue hands a dead node's job to another node, where it is still the same worker.
	workerLease = 15 * time.Minute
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

func (in *Inbox) converse(ctx context.Context, job converseJob, attempt storage.Attempt) error {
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
		if attempt.Number > 1 { // The step got through, so its crashes must not be held against the next.
			return in.replaceWorker(ctx, job)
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
	if feishu.IsTransient(err) && !in.isWorthWaiting(ctx, err, w.Failures) {
		in.log.WarnContext(ctx, "a reply keeps failing, so later ones go first", "open_id", w.OpenID, "error", err)
		return in.store.Write(ctx, func(tx *storage.Tx) error {
			return errors.Join(resendLater(ctx, tx, reply.CardKey), db.New(tx).SetFailures(ctx, w.GroupID, w.OpenID, 0))
		})
	}
	if retry := in.retry(ctx, w, err); retry != nil || err == nil {
		return retry
	}
	return in.markUnseen(ctx, reply)
}

func (in *Inbox) answerNext(ctx context.Context, w backlog) error {
	if i := slices.IndexFunc(w.messages, func(row db.Inbox) bool { return row.Recalled }); i >= 0 {
		return in.forgetNext(ctx, w, w.messages[i])
	}
	messages, wait := in.nextBurst(w.messages)
	if wait > 0 {
		return storage.Later(wait)
	}
	t := in.newTurn(Conversation{w.GroupID, w.OpenID}, messages[0].ID)
	t.Greeted = w.Greeted
	t.failures = w.Failures
	reply, err := guarded(func() (*Reply, error) { return t.answer(ctx, messages) })
	if errors.Is(err, errRecalled) {
		return nil
	}
	if retry := in.retry(ctx, w, err); retry != nil {
		return retry
	} else if err != nil && t.addressed {
		reply = apology()
	}
	return t.commit(ctx, messages, reply)
}

func (in *Inbox) forgetNext(ctx context.Context, w backlog, row db.Inbox) error {
	err := in.forget(ctx, row)
	if retry := in.retry(ctx, w, err); retry != nil || err == nil {
		return retry
	}
	return in.write(ctx, func(q *db.Queries) error { return q.ForgetMessage(ctx, row.MessageID) })
}

// skip gives up the step that keeps killing the server, and hands the rest of the conversation to a new worker.
func (in *Inbox) skip(ctx context.Context, job converseJob) error {
	w, err := in.backlog(ctx, job)
	if err != nil || w.empty() {
		return err
	}
	if len(w.replies) > 0 {
		err = in.markUnseen(ctx, Card{Card: w.replies[0]})
	} else {
		// Reading the words may be what kills it, so the oldest message is given up with only the files after it.
		messages := []feishu.Message{storedMessage(w.messages[0])}
		for i := 1; i < len(w.messages) && isEnclosure(storedMessage(w.messages[i])); i++ {
			messages = append(messages, storedMessage(w.messages[i]))
		}
		err = in.newTurn(job.Conversation, messages[0].ID).commit(ctx, messages, apology())
	}
	if err != nil {
		return err
	}
	return in.replaceWorker(ctx, job)
}

// replaceWorker hands the conversation to a new job, which has no failures on its record.
func (in *Inbox) replaceWorker(ctx context.Context, job converseJob) error {
	return in.store.Write(ctx, func(tx *storage.Tx) error {
		if err := job.lock(ctx, tx); err != nil {
			return err
		}
		return errors.Join(db.New(tx).DismissWorker(ctx, job.GroupID, job.OpenID), job.wake(ctx, tx))
	})
}

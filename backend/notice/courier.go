package notice

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Delivery is one message: the notices that were waiting for one person or one group.
type Delivery struct {
	// Key is the same on every attempt, so that the chat service can drop a repeat.
	Key string
	// One of OpenID and ChatID is set.
	OpenID, ChatID string
	// Reader holds the rights that the message must be built with.
	Reader  action.Actor
	Notices []Notice
}

// Deliverer sends a delivery. A failure is retried unless it wraps [ErrUndeliverable].
type Deliverer func(context.Context, Delivery) error

// ErrUndeliverable marks a failure that a retry would not mend.
var ErrUndeliverable = errors.New("undeliverable")

// recipient is a person or a group.
type recipient struct {
	UserID int64  `json:"user_id,omitempty"`
	ChatID string `json:"chat_id,omitempty"`
}

// deliveryJob sends whatever is waiting for one recipient. Its name outlasts a restart, and so does its claim on a batch.
type deliveryJob struct {
	recipient

	Courier string `json:"courier"`
}

func (deliveryJob) Kind() string { return "deliver_notices" }

// Serve makes the queue deliver notices. With a nil deliverer, they are recorded as skipped.
func Serve(queue *storage.Queue, runner *action.Runner, deliver Deliverer) {
	k := courier{runner, deliver}
	storage.Handle(queue, k.run)
	storage.OnCrashes(queue, k.giveUp)
}

type courier struct {
	runner  *action.Runner
	deliver Deliverer
}

func (k courier) run(ctx context.Context, job deliveryJob, attempt storage.Attempt) error {
	for {
		var next batch
		err := k.runner.Maintain(ctx, func(c *action.Call) (err error) {
			next, err = nextBatch(c, job, k.deliver != nil)
			return err
		})
		switch {
		case err != nil:
			return err
		case next.wait > 0:
			return storage.Later(min(next.wait, time.Hour)) // The quiet hours may be changed meanwhile.
		case len(next.rows) == 0:
			return nil
		}
		if err := k.send(ctx, next, attempt); err != nil {
			return err
		}
		if attempt.Number > 1 { // The batch is settled, so its crashes and failures must not be held against the next.
			job.Courier = rand.Text()
			return k.runner.Maintain(ctx, func(c *action.Call) error { return c.Enqueue(job, time.Time{}) })
		}
	}
}

func (k courier) send(ctx context.Context, b batch, attempt storage.Attempt) error {
	status, failure := Sent, ""
	if err := k.deliver(ctx, b.Delivery); err != nil {
		if !attempt.Last && !errors.Is(err, ErrUndeliverable) {
			// Without the claim, the next notice's job tries again at once, rather than wait for this one's backoff.
			return errors.Join(err, k.runner.Maintain(ctx, func(c *action.Call) error { return b.claim(c, "") }))
		}
		status = Failed
		failure = text.Clip(err.Error(), 500)
	}
	return k.runner.Maintain(context.WithoutCancel(ctx), func(c *action.Call) error { return settle(c, status, failure, b.rows...) })
}

// giveUp fails the batch whose sending kills the server, and leaves the later notices to another job.
func (k courier) giveUp(ctx context.Context, job deliveryJob) error {
	return k.runner.Maintain(ctx, func(c *action.Call) error {
		next, err := nextBatch(c, job, k.deliver != nil)
		if err != nil {
			return err
		}
		if err := settle(c, Failed, "每次发送这条通知，服务器都会中断，请查看日志", next.rows...); err != nil {
			return err
		}
		return c.Enqueue(job, time.Time{})
	})
}

// SkipPending settles every notice that waits, unsent. The demo's past is not news.
func SkipPending(ctx context.Context, runner *action.Runner, reason string) error {
	return runner.Maintain(ctx, func(c *action.Call) error { return c.DB.SkipPendingNotices(c, reason, c.Stamp()) })
}

func settle(c *action.Call, status Status, failure string, rows ...db.Notice) error {
	for _, row := range rows {
		err := c.DB.SettleNotice(c, db.SettleNoticeParams{ID: row.ID, Status: string(status), Failure: failure, SettledAt: c.Stamp()})
		if err != nil {
			return err
		}
	}
	return nil
}

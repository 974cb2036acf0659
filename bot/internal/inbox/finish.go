package inbox

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// finishJob makes the request that a card holds as pending, and turns the card into its result.
type finishJob struct {
	Card string `json:"card"`
	// AnsweredBy is when the press has had its answer. Feishu undoes an update that comes before that.
	AnsweredBy time.Time `json:"answered_by"`
}

func (finishJob) Kind() string { return "finish_card" }

func finishLater(ctx context.Context, tx *storage.Tx, key string, v view.View) error {
	if v.Pending == nil {
		return nil
	}
	return tx.Enqueue(ctx, finishJob{Card: key, AnsweredBy: time.Now().Add(pressWindow)})
}

func (in *Inbox) finish(ctx context.Context, job finishJob, attempt storage.Attempt) error {
	c, err := in.card(ctx, job.Card)
	if err != nil || c.View.Pending == nil {
		return err
	}
	t := in.newTurn(Conversation{c.GroupID, c.OpenID}, fmt.Sprint(c.CardKey, " ", c.Revision))
	reply, err := guarded(func() (*Reply, error) { return t.resume(ctx, c.View) })
	if err != nil {
		if ctx.Err() != nil || attempt.Number <= faultRetries {
			return err
		}
		in.log.WarnContext(ctx, "a pressed request failed", "action", c.View.Pending.Action, "error", err)
		reply = apology()
	}
	return in.showResult(ctx, job, t, c, reply)
}

// abandon turns the card of a request that keeps killing the server into an apology.
func (in *Inbox) abandon(ctx context.Context, job finishJob) error {
	c, err := in.card(ctx, job.Card)
	if err != nil || c.View.Pending == nil {
		return err
	}
	t := in.newTurn(Conversation{c.GroupID, c.OpenID}, fmt.Sprint(c.CardKey, " ", c.Revision))
	return in.showResult(ctx, job, t, c, apology())
}

func (in *Inbox) showResult(ctx context.Context, job finishJob, t *Turn, c Card, reply *Reply) error {
	return in.store.Write(ctx, func(tx *storage.Tx) error {
		c.View = t.forItsChat(*reply)
		c.TouchedAt = storage.At(in.now())
		if revised, err := c.revise(ctx, db.New(tx)); !revised || err != nil {
			return err
		}
		show := illustrateJob{Card: c.CardKey, Result: true}
		return errors.Join(t.settle(ctx, tx, *reply), tx.EnqueueAt(ctx, show, job.AnsweredBy))
	})
}

// resume makes a pending request with the rights that the presser has now.
func (t *Turn) resume(ctx context.Context, waiting view.View) (*Reply, error) {
	var reply Reply
	var err error
	if t.Speaker, err = t.inbox.backend.People.ByFeishu(ctx, t.OpenID); err == nil {
		reply, err = t.inbox.handler.Resume(ctx, t, waiting)
	}
	if problem := action.Refusal(err); problem != nil {
		return new(refused(problem)), nil
	}
	return &reply, err
}

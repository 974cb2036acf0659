package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/plan"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// errSlow stops a request that is ready to run, but cannot be counted on to end while Feishu waits for a press.
var errSlow = errors.New("too slow for a press")

func isSlow(name string) bool {
	return isDraft(name) || slices.Contains([]string{plan.Create.Name, plan.Split.Name, sheet.Preview.Name, sheet.Import.Name}, name)
}

// underWay is the card that stands in for a slow request's result.
func (t *turn) underWay(req request) (view, error) {
	def, err := t.runner.Lookup(req.Action)
	if err != nil {
		return view{}, err
	}
	v := view{memo: memo{Subject: req.project(), Pending: &req}, Tone: card.Muted, Title: "正在处理：" + def.Title}
	v.Note = "好了之后，这张卡片会自己更新。"
	return v, nil
}

// finishJob makes the request that a card holds as pending, and turns the card into its result.
type finishJob struct {
	Card string `json:"card"`
	// AnsweredBy is when the press has had its answer. Feishu undoes an update that comes before that.
	AnsweredBy time.Time `json:"answered_by"`
}

func (finishJob) Kind() string { return "finish_card" }

func finishLater(ctx context.Context, tx *storage.Tx, key string, v view) error {
	if v.Pending == nil {
		return nil
	}
	return tx.Enqueue(ctx, finishJob{Card: key, AnsweredBy: time.Now().Add(pressWindow)})
}

func (b *Bot) finish(ctx context.Context, job finishJob, attempt storage.Attempt) error {
	c, err := b.card(ctx, job.Card)
	if err != nil || c.view.Pending == nil {
		return err
	}
	t := b.newTurn(ctx, conversation{c.GroupID, c.OpenID}, fmt.Sprint(c.CardKey, " ", c.Revision))
	reply, err := guarded(func() (*view, error) { return t.resume(c.view) })
	if err != nil {
		if ctx.Err() != nil || attempt.Number <= faultRetries {
			return err
		}
		b.log.WarnContext(ctx, "a pressed request failed", "action", c.view.Pending.Action, "error", err)
		reply = new(apology())
	}
	return b.store.Write(ctx, func(tx *storage.Tx) error {
		c.view, c.TouchedAt = t.forItsChat(*reply), storage.At(b.now())
		if revised, err := c.revise(ctx, db.New(tx)); !revised || err != nil {
			return err
		}
		return errors.Join(t.settle(tx, *reply), tx.EnqueueAt(ctx, illustrateJob{Card: c.CardKey}, job.AnsweredBy))
	})
}

// resume makes a pending request with the rights that the presser has now.
func (t *turn) resume(waiting view) (*view, error) {
	var v view
	var err error
	if t.speaker, err = t.backend.People.ByFeishu(t, t.OpenID); err == nil {
		v, err = t.perform(*waiting.Pending)
	}
	if problem := refusal(err); problem != nil {
		v, err = t.refused(problem)
	}
	v.Text = lines(waiting.Text, v.Text)
	return &v, err
}

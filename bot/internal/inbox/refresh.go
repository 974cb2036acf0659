package inbox

import (
	"context"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// refreshJob closes the notices about a project, an idea or a plan that call for a step which someone has since taken.
type refreshJob struct {
	Subject string `json:"subject"`
}

func (refreshJob) Kind() string { return "refresh_cards" }

func refreshLater(ctx context.Context, tx *storage.Tx, subject string) error {
	if kind, _ := action.ParseCode(subject); kind == "" || kind == action.KindInspiration {
		return nil
	}
	return tx.Enqueue(ctx, refreshJob{Subject: subject})
}

func (in *Inbox) refresh(ctx context.Context, job refreshJob, _ storage.Attempt) error {
	rows, err := query(ctx, in, func(q *db.Queries) ([]db.Card, error) { return q.AwaitingCards(ctx, job.Subject) })
	if err != nil {
		return err
	}
	for _, row := range rows {
		c, err := readCard(row, nil)
		if err != nil {
			return err
		}
		if err := action.UnlessRefusal(in.closeIfDone(ctx, c)); err != nil {
			return err
		}
	}
	return nil
}

// sweepJob finds the steps that were taken on a page or by an agent, and caused no notice.
// It calls Feishu only for those.
type sweepJob struct{}

func (sweepJob) Kind() string { return "sweep_cards" }

const sweepInterval = 2 * time.Minute

// Sweep closes every notice whose step has been taken. The queue runs it every few minutes.
func (in *Inbox) Sweep(ctx context.Context) error {
	subjects, err := query(ctx, in, func(q *db.Queries) ([]string, error) { return q.AwaitedSubjects(ctx) })
	for _, subject := range subjects {
		if err := in.refresh(ctx, refreshJob{Subject: subject}, storage.Attempt{}); err != nil {
			// The next sweep tries again.
			in.log.WarnContext(ctx, "cannot refresh cards", "subject", subject, "error", err)
		}
	}
	return err
}

func (in *Inbox) closeIfDone(ctx context.Context, c Card) error {
	t := in.newTurn(Conversation{OpenID: c.OpenID}, c.CardKey)
	var err error
	if t.Speaker, err = in.backend.People.ByFeishu(ctx, c.OpenID); err != nil {
		return err
	}
	why, err := in.handler.Outdated(ctx, t, c)
	if why == "" || err != nil {
		return err
	}
	c.View = c.View.Closed(why)
	if err := in.unlessFinal(ctx, in.update(ctx, c)); err != nil {
		return err
	}
	return in.write(ctx, func(q *db.Queries) error {
		_, err := c.revise(ctx, q)
		return err
	})
}

package bot

import (
	"context"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// refreshJob closes the notices about a project that call for a step which someone has since taken.
type refreshJob struct {
	Project string `json:"project"`
}

func (refreshJob) Kind() string { return "refresh_cards" }

func refreshLater(ctx context.Context, tx *storage.Tx, subject string) error {
	if !is(action.KindProject, subject) {
		return nil
	}
	return tx.Enqueue(ctx, refreshJob{Project: subject})
}

func (b *Bot) refresh(ctx context.Context, job refreshJob, _ storage.Attempt) error {
	rows, err := query(ctx, b, func(q *db.Queries) ([]db.Card, error) { return q.AwaitingCards(ctx, job.Project) })
	if err != nil {
		return err
	}
	for _, row := range rows {
		c, err := readCard(row, nil)
		if err != nil {
			return err
		}
		if err := unlessRefusal(b.closeIfDone(ctx, c)); err != nil {
			return err
		}
	}
	return nil
}

func (b *Bot) closeIfDone(ctx context.Context, c sentCard) error {
	reader, err := b.backend.People.ByFeishu(ctx, c.OpenID)
	if err != nil {
		return err
	}
	p, err := product.GetStatus.Run(ctx, b.runner, action.Request{Actor: reader}, product.Input{Project: c.Subject})
	if err != nil || slices.ContainsFunc(p.Next, func(step action.Step) bool { return step.Action == c.Awaits }) {
		return err
	}
	c.view = c.view.closed("不用再处理了。" + project(p).latest())
	if err := b.update(ctx, c); err != nil {
		return err
	}
	return b.write(ctx, func(q *db.Queries) error {
		_, err := c.revise(ctx, q)
		return err
	})
}

// illustrateJob adds to a card the pictures that there was no time to upload while its press was being answered.
type illustrateJob struct {
	Card string `json:"card"`
}

func (illustrateJob) Kind() string { return "illustrate_card" }

func (b *Bot) illustrate(ctx context.Context, job illustrateJob, _ storage.Attempt) error {
	before, err := b.card(ctx, job.Card)
	if err != nil {
		return err
	}
	if err := b.uploadPictures(ctx, before.view); err != nil {
		return err
	}
	now, err := b.card(ctx, job.Card) // It may have been pressed again during the uploads.
	if err != nil {
		return err
	}
	return b.update(ctx, now)
}

// update fails only if a retry could help. A card that stays as it was still refuses a stale press.
func (b *Bot) update(ctx context.Context, c sentCard) error {
	err := b.feishu.UpdateCard(ctx, c.MessageID, c.render(b.imageKeys(ctx, c.view)))
	if err == nil || passing(err) {
		return err
	}
	b.log.InfoContext(ctx, "cannot update a card", "error", err)
	return nil
}

package bot

import (
	"cmp"
	"context"
	"errors"

	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
)

const (
	statusQueued = "queued"
	statusSent   = "sent"
	statusFailed = "failed"
)

// send posts a stored card. Its key is its uuid on every attempt, so Feishu shows it once.
func (b *Bot) send(ctx context.Context, c sentCard) error {
	if err := b.uploadPictures(ctx, c.view); err != nil {
		return err
	}
	out := feishu.Outgoing{Card: c.render(b.imageKeys(ctx, c.view)), UUID: c.CardKey, InThread: c.InThread}
	id, err := b.post(ctx, c, out)
	if feishu.FaultOf(err) == feishu.CardRefused {
		b.log.WarnContext(ctx, "Feishu refused a card, which goes as text", "error", err)
		if err := b.forgetImages(ctx, c.view); err != nil { // A key that Feishu has dropped would spoil every later card.
			return err
		}
		out.Card, out.Text = nil, out.Card.Buttons(card.Link("在网页上处理", c.view.Elsewhere)).Fallback()
		id, err = b.post(ctx, c, out)
	}
	if feishu.FaultOf(err) == feishu.QuotaSpent {
		b.log.ErrorContext(ctx, "Feishu's monthly quota is spent: nothing can be sent until the 1st, or until the plan is upgraded")
		return errors.Join(err, notice.MarkExhausted(ctx, b.runner))
	} else if err != nil {
		return err
	}
	return b.write(ctx, func(q *db.Queries) error { return q.SettleCard(ctx, c.CardKey, statusSent, id) })
}

// markUnseen takes a card that did not arrive out of its conversation's memory, so that no 好的 can agree to it.
func (b *Bot) markUnseen(ctx context.Context, c sentCard) error {
	return b.write(ctx, func(q *db.Queries) error { return q.SettleCard(ctx, c.CardKey, statusFailed, "") })
}

func (b *Bot) post(ctx context.Context, c sentCard, out feishu.Outgoing) (string, error) {
	if c.ReplyTo != "" {
		if id, err := b.feishu.Reply(ctx, c.ReplyTo, out); feishu.FaultOf(err) != feishu.Recalled {
			return id, err
		}
	}
	return b.feishu.Send(ctx, cmp.Or(c.GroupID, c.OpenID), out)
}

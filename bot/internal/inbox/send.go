package inbox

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
func (in *Inbox) send(ctx context.Context, c Card) error {
	if err := in.uploadPictures(ctx, c.View); err != nil {
		return err
	}
	out := feishu.Outgoing{Card: c.render(in.imageKeys(ctx, c.View)), UUID: c.CardKey, InThread: c.InThread}
	id, err := in.post(ctx, c, out)
	if feishu.FaultOf(err) == feishu.CardRefused {
		in.log.WarnContext(ctx, "Feishu refused a card, which goes as text", "error", err)
		if err := in.forgetImages(ctx, c.View); err != nil { // A key that Feishu has dropped would spoil every later card.
			return err
		}
		out.Card, out.Text = nil, out.Card.Buttons(card.Link("在网页上处理", c.View.Elsewhere)).Fallback()
		id, err = in.post(ctx, c, out)
	}
	if feishu.FaultOf(err) == feishu.QuotaSpent {
		in.log.ErrorContext(ctx, "Feishu's monthly quota is spent: nothing can be sent until the 1st, or until the plan is upgraded")
		return errors.Join(err, notice.MarkExhausted(ctx, in.runner))
	} else if err != nil {
		return err
	}
	return in.write(ctx, func(q *db.Queries) error { return q.SettleCard(ctx, c.CardKey, statusSent, id) })
}

// markUnseen takes a card that did not arrive out of its conversation's memory, so that no 好的 can agree to it.
func (in *Inbox) markUnseen(ctx context.Context, c Card) error {
	return in.write(ctx, func(q *db.Queries) error { return q.SettleCard(ctx, c.CardKey, statusFailed, "") })
}

func (in *Inbox) post(ctx context.Context, c Card, out feishu.Outgoing) (string, error) {
	if c.ReplyTo != "" {
		if id, err := in.feishu.Reply(ctx, c.ReplyTo, out); feishu.FaultOf(err) != feishu.Recalled {
			return id, err
		}
	}
	return in.feishu.Send(ctx, cmp.Or(c.GroupID, c.OpenID), out)
}

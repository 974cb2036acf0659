package bot

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/bot/card"
	"github.com/lingxi-zaowu/lingxi/bot/feishu"
	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
)

const (
	statusSent   = "sent"
	statusFailed = "failed"
)

// send posts a stored card. Its key is its uuid on every attempt, so Feishu shows it once.
func (b *Bot) send(ctx context.Context, c sentCard) error {
	out := feishu.Outgoing{Card: c.render(b.imageKeys(ctx, c.view, !c.view.Thrifty)), UUID: c.CardKey, InThread: c.InThread}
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

func (b *Bot) post(ctx context.Context, c sentCard, out feishu.Outgoing) (string, error) {
	if c.ReplyTo != "" {
		if id, err := b.feishu.Reply(ctx, c.ReplyTo, out); feishu.FaultOf(err) != feishu.Recalled {
			return id, err
		}
	}
	return b.feishu.Send(ctx, cmp.Or(c.GroupID, c.OpenID), out)
}

// imageKeys returns Feishu's keys for a view's pictures. Each is uploaded once, and one that fails is left off the card.
func (b *Bot) imageKeys(ctx context.Context, v view, mayUpload bool) (keys []string) {
	for _, code := range v.Pictures {
		key, err := query(ctx, b, func(q *db.Queries) (string, error) { return q.ImageKey(ctx, b.appID, code) })
		if absent(err) && mayUpload {
			key, err = b.upload(ctx, code)
		}
		if err == nil {
			keys = append(keys, key)
		} else if !absent(err) {
			b.log.WarnContext(ctx, "cannot show a picture on a card", "asset", code, "error", err)
		}
	}
	if len(keys) < len(v.Pictures) && v.Numbered {
		return nil
	}
	return keys
}

// upload needs no check of rights: a view holds only pictures that its reader was shown by the backend.
func (b *Bot) upload(ctx context.Context, code string) (string, error) {
	file, err := b.backend.Files.Open(ctx, action.System(), code, asset.Preview)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(file)
	if err != nil {
		return "", err
	}
	key, err := b.feishu.UploadImage(ctx, data)
	if err != nil {
		return "", err
	}
	return key, b.write(ctx, func(q *db.Queries) error { return q.AddImageKey(ctx, b.appID, code, key) })
}

func (b *Bot) forgetImages(ctx context.Context, v view) error {
	return b.write(ctx, func(q *db.Queries) error {
		for _, code := range v.Pictures {
			if err := q.ForgetImageKey(ctx, b.appID, code); err != nil {
				return err
			}
		}
		return nil
	})
}

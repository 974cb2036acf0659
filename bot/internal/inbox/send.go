package inbox

import (
	"context"
	"errors"

	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
	"github.com/lingxi-zaowu/lingxi/storage"
)

const (
	statusQueued = "queued"
	statusSent   = "sent"
	statusFailed = "failed"
)

// send posts a stored card. What Feishu refuses goes again in a plainer form, so that a refusal is never silence.
func (in *Inbox) send(ctx context.Context, c Card) error {
	if err := in.uploadPictures(ctx, c.View); err != nil {
		return err
	}
	whole := c.render(in.imageKeys(ctx, c.View))
	id, err := in.postCard(ctx, c, whole)
	if feishu.FaultOf(err) == feishu.ContentRefused {
		id, err = in.postCard(ctx, c, masked(whole))
	}
	withheld := feishu.FaultOf(err) == feishu.ContentRefused
	if withheld {
		in.log.WarnContext(ctx, "Feishu's audit refused a card, so only its link goes", "error", err)
		c.View = in.withheld(c.View)
		id, err = in.postCard(ctx, c, c.render(nil))
	}
	if feishu.FaultOf(err) == feishu.QuotaSpent {
		in.log.ErrorContext(ctx, "Feishu's monthly quota is spent: nothing can be sent until the 1st or an upgrade")
		return errors.Join(err, notice.MarkExhausted(ctx, in.runner))
	} else if err != nil {
		return err
	}
	return in.write(ctx, func(q *db.Queries) error {
		if withheld && c.View.Pending == nil { // A pending card's next revision is its result.
			if _, err := c.revise(ctx, q); err != nil {
				return err
			}
		}
		return q.MarkSent(ctx, c.CardKey, id, storage.At(in.now()))
	})
}

// postCard falls back on the card's text.
func (in *Inbox) postCard(ctx context.Context, c Card, shown *card.Card) (string, error) {
	id, err := in.post(ctx, c, feishu.Outgoing{Card: shown})
	if feishu.FaultOf(err) != feishu.CardRefused {
		return id, err
	}
	in.log.WarnContext(ctx, "Feishu refused a card, which goes as text", "error", err)
	// A key that Feishu has dropped would spoil every later card.
	if err := in.forgetImages(ctx, c.View); err != nil {
		return "", err
	}
	text := shown.Fallback()
	if c.View.Elsewhere != "" {
		text += "\n在网页上处理：" + c.View.Elsewhere
	}
	return in.post(ctx, c, feishu.Outgoing{Text: text})
}

// post tries the message that the card answers, then the first of its thread, and then the chat itself.
func (in *Inbox) post(ctx context.Context, c Card, out feishu.Outgoing) (string, error) {
	// The uuid is the same on every attempt, so Feishu shows the card once. One that is sent anew still has the id of
	// its last message.
	out.UUID = c.CardKey + c.MessageID
	out.InThread = c.InThread
	for _, parent := range view.Union([]string{c.ReplyTo, c.ThreadRoot}) {
		id, err := in.feishu.Reply(ctx, parent, out)
		if fault := feishu.FaultOf(err); fault != feishu.Recalled && fault != feishu.Unanswerable {
			return id, err
		}
	}
	to, err := in.address(ctx, Conversation{c.GroupID, c.OpenID})
	if err != nil {
		return "", err
	}
	return in.feishu.Send(ctx, to, out)
}

// address is the chat's id, if it is known: some tenants refuse a message by open_id.
func (in *Inbox) address(ctx context.Context, c Conversation) (string, error) {
	if c.InGroup() {
		return c.GroupID, nil
	}
	chatID, err := query(ctx, in, func(q *db.Queries) (string, error) { return q.DirectChat(ctx, c.OpenID) })
	if isMissing(err) {
		return c.OpenID, nil
	}
	return chatID, err
}

// markUnseen takes a card that did not arrive out of its conversation's memory, so that no 好的 can agree to it.
func (in *Inbox) markUnseen(ctx context.Context, c Card) error {
	return in.write(ctx, func(q *db.Queries) error { return q.MarkUnseen(ctx, c.CardKey) })
}

// resendJob sends a card that has not been seen as it is now. Its conversation does not wait for it.
type resendJob struct {
	Card string `json:"card"`
}

func (resendJob) Kind() string { return "resend_card" }

func resendLater(ctx context.Context, tx *storage.Tx, key string) error {
	if err := db.New(tx).MarkUnseen(ctx, key); err != nil {
		return err
	}
	return tx.Enqueue(ctx, resendJob{Card: key})
}

func (in *Inbox) resend(ctx context.Context, job resendJob, _ storage.Attempt) error {
	c, err := in.card(ctx, job.Card)
	if err != nil || c.Status == statusSent {
		return err
	}
	return in.unlessFinal(ctx, in.send(ctx, c))
}

// unlessFinal logs and drops a refusal that Feishu would only repeat.
func (in *Inbox) unlessFinal(ctx context.Context, err error) error {
	if feishu.FaultOf(err) == "" || feishu.IsTransient(err) {
		return err
	}
	in.log.WarnContext(ctx, "Feishu refused a card", "error", err)
	return nil
}

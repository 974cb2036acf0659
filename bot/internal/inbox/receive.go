package inbox

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Conversation is one person in one chat. GroupID is empty for their direct chat.
type Conversation struct {
	GroupID string `json:"group_id,omitempty"`
	OpenID  string `json:"open_id"`
}

// InGroup reports that other people read the chat too.
func (c Conversation) InGroup() bool { return c.GroupID != "" }

func (c Conversation) lock(ctx context.Context, tx *storage.Tx) error {
	return tx.Lock(ctx, "conversation "+c.GroupID+" "+c.OpenID)
}

// MessageReceived only stores the message, so that it is acknowledged before any slow work.
func (in *Inbox) MessageReceived(ctx context.Context, m feishu.Message) error {
	if m.Sender.Bot || m.Sender.OpenID == "" || m.Group && len(m.Mentions) == 0 {
		return nil
	}
	c := Conversation{OpenID: m.Sender.OpenID}
	if m.Group {
		c.GroupID = m.ChatID
	}
	body, err := json.Marshal(m)
	if err != nil {
		return err
	}
	return in.store.Write(ctx, func(tx *storage.Tx) error {
		added, err := db.New(tx).AddToInbox(ctx, db.AddToInboxParams{
			MessageID: m.ID, GroupID: c.GroupID, OpenID: c.OpenID, Body: string(body), ReceivedAt: storage.At(time.Now()),
		})
		if added == 0 || err != nil {
			return err
		}
		if err := c.keepChat(ctx, db.New(tx), m.ChatID); err != nil {
			return err
		}
		return c.wake(ctx, tx)
	})
}

// keepChat notes the id of a direct chat, which every message and press in it carries.
func (c Conversation) keepChat(ctx context.Context, q *db.Queries, chatID string) error {
	if c.InGroup() || chatID == "" {
		return nil
	}
	return q.KeepDirectChat(ctx, c.OpenID, chatID)
}

// wake starts a worker for the conversation, unless it has one. With one at a time, messages are answered in order.
func (c Conversation) wake(ctx context.Context, tx *storage.Tx) error {
	if err := c.lock(ctx, tx); err != nil {
		return err
	}
	job := converseJob{Conversation: c, Worker: rand.Text()}
	appointed, err := db.New(tx).AppointWorker(ctx, db.AppointWorkerParams{
		GroupID: c.GroupID, OpenID: c.OpenID, Worker: job.Worker, BeatAt: storage.At(time.Now()),
		LeaseMillis: workerLease.Milliseconds(),
	})
	if appointed == 0 || err != nil {
		return err
	}
	return tx.Enqueue(ctx, job)
}

// Unanswered returns how many stored messages wait for an answer, and how long the oldest has waited.
func (in *Inbox) Unanswered(ctx context.Context) (messages int64, longest time.Duration, err error) {
	row, err := query(ctx, in, func(q *db.Queries) (db.CountUnansweredRow, error) { return q.CountUnanswered(ctx) })
	if row.Messages == 0 || err != nil {
		return 0, 0, err
	}
	return row.Messages, time.Since(time.UnixMilli(row.OldestMillis)), nil
}

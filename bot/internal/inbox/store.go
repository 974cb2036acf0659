package inbox

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"strconv"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// retention outlasts Feishu's redeliveries, and is as long as a card can be pressed.
const retention = 30 * 24 * time.Hour

// memorySpan is how long a card is a part of its conversation.
const memorySpan = 12 * time.Hour

// query returns what fn reads.
func query[T any](ctx context.Context, in *Inbox, fn func(*db.Queries) (T, error)) (result T, err error) {
	err = in.store.Read(ctx, func(tx *storage.Tx) (err error) {
		result, err = fn(db.New(tx))
		return err
	})
	return result, err
}

func (in *Inbox) write(ctx context.Context, fn func(*db.Queries) error) error {
	return in.store.Write(ctx, func(tx *storage.Tx) error { return fn(db.New(tx)) })
}

func isMissing(err error) bool { return errors.Is(err, sql.ErrNoRows) }

func (in *Inbox) message(ctx context.Context, id string) (db.Inbox, error) {
	return query(ctx, in, func(q *db.Queries) (db.Inbox, error) { return q.InboxMessage(ctx, id) })
}

// kindDamaged stands for a stored message that cannot be decoded. Its sender is told, and the next is not held up.
const kindDamaged feishu.Kind = "damaged"

func storedMessage(row db.Inbox) feishu.Message {
	var m feishu.Message
	if json.Unmarshal([]byte(row.Body), &m) != nil {
		return feishu.Message{
			ID: row.MessageID, Kind: kindDamaged, Group: row.GroupID != "", Sender: feishu.Sender{OpenID: row.OpenID},
			Created: row.ReceivedAt.Time,
		}
	}
	return m
}

// Card is a stored card.
type Card struct {
	db.Card

	View view.View
}

func readCard(row db.Card, err error) (Card, error) {
	c := Card{Card: row}
	if err != nil {
		return c, err
	}
	err = json.Unmarshal([]byte(row.Body), &c.View)
	return c, err
}

func (in *Inbox) card(ctx context.Context, key string) (Card, error) {
	return readCard(query(ctx, in, func(q *db.Queries) (db.Card, error) { return q.Card(ctx, key) }))
}

// addCard stores a view as the card that row addresses. A second card under the same key is dropped.
func (in *Inbox) addCard(ctx context.Context, q *db.Queries, row db.AddCardParams, v view.View) error {
	body, err := json.Marshal(v)
	if err != nil {
		return err
	}
	row.Subject, row.Body, row.TouchedAt = v.Subject, string(body), storage.At(in.now())
	return q.AddCard(ctx, row)
}

// revise stores c as the next revision of its card, and reports false if another revision came first.
func (c Card) revise(ctx context.Context, q *db.Queries) (bool, error) {
	body, err := json.Marshal(c.View)
	if err != nil {
		return false, err
	}
	revised, err := q.ReviseCard(ctx, db.ReviseCardParams{
		CardKey: c.CardKey, Revision: c.Revision, OpenID: c.OpenID, News: c.News, Subject: c.View.Subject,
		Body: string(body), TouchedAt: c.TouchedAt,
	})
	return revised > 0, err
}

// recent returns the cards that a conversation remembers, newest first.
func (in *Inbox) recent(ctx context.Context, c Conversation) ([]Card, error) {
	rows, err := query(ctx, in, func(q *db.Queries) ([]db.Card, error) {
		return q.RecentCards(ctx, c.GroupID, c.OpenID, storage.At(in.now().Add(-memorySpan)))
	})
	cards := make([]Card, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		cards[i], err = readCard(rows[i], nil)
	}
	return cards, err
}

// The keys of a callback button's value.
const (
	valueCard     = "card"
	valueRevision = "revision"
	valueButton   = "button"
)

func (c Card) render(imageKeys []string) *card.Card {
	return c.View.Card(imageKeys, func(button int) map[string]string {
		return map[string]string{
			valueCard:     c.CardKey,
			valueRevision: strconv.FormatInt(c.Revision, 10),
			valueButton:   strconv.Itoa(button),
		}
	})
}

type pruneJob struct{}

func (pruneJob) Kind() string { return "prune_chat" }

func (in *Inbox) prune(ctx context.Context, _ pruneJob, _ storage.Attempt) error {
	return in.write(ctx, func(q *db.Queries) error {
		if err := q.PruneInbox(ctx, storage.At(time.Now().Add(-retention))); err != nil {
			return err
		}
		return q.PruneCards(ctx, storage.At(in.now().Add(-retention)))
	})
}

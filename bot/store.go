package bot

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// retention outlasts both Feishu's redeliveries and the 14 days for which a card can be pressed.
const retention = 30 * 24 * time.Hour

// query returns what fn reads.
func query[T any](ctx context.Context, b *Bot, fn func(*db.Queries) (T, error)) (result T, err error) {
	err = b.store.Read(ctx, func(tx *storage.Tx) (err error) {
		result, err = fn(db.New(tx))
		return err
	})
	return result, err
}

func (b *Bot) write(ctx context.Context, fn func(*db.Queries) error) error {
	return b.store.Write(ctx, func(tx *storage.Tx) error { return fn(db.New(tx)) })
}

func absent(err error) bool { return errors.Is(err, sql.ErrNoRows) }

// sentCard is a stored card.
type sentCard struct {
	db.Card

	view view
}

func readCard(row db.Card, err error) (sentCard, error) {
	c := sentCard{Card: row}
	if err != nil {
		return c, err
	}
	err = json.Unmarshal([]byte(row.Body), &c.view)
	return c, err
}

func (b *Bot) card(ctx context.Context, key string) (sentCard, error) {
	return readCard(query(ctx, b, func(q *db.Queries) (db.Card, error) { return q.Card(ctx, key) }))
}

// addCard stores a view as the card that row addresses. A second card under the same key is dropped.
func (b *Bot) addCard(ctx context.Context, q *db.Queries, row db.AddCardParams, v view) error {
	body, err := json.Marshal(v)
	if err != nil {
		return err
	}
	row.Subject, row.Body, row.TouchedAt = v.Subject, string(body), storage.At(b.now())
	return q.AddCard(ctx, row)
}

// revise stores c as the next revision of its card, and reports false if another revision came first.
func (c sentCard) revise(ctx context.Context, q *db.Queries) (bool, error) {
	body, err := json.Marshal(c.view)
	if err != nil {
		return false, err
	}
	revised, err := q.ReviseCard(ctx, db.ReviseCardParams{
		CardKey: c.CardKey, Revision: c.Revision, OpenID: c.OpenID, News: c.News, Subject: c.view.Subject,
		Body: string(body), TouchedAt: c.TouchedAt,
	})
	return revised > 0, err
}

type pruneJob struct{}

func (pruneJob) Kind() string { return "prune_chat" }

func (b *Bot) prune(ctx context.Context, _ pruneJob, _ storage.Attempt) error {
	return b.write(ctx, func(q *db.Queries) error {
		if err := q.PruneInbox(ctx, storage.At(time.Now().Add(-retention))); err != nil {
			return err
		}
		return q.PruneCards(ctx, storage.At(b.now().Add(-retention)))
	})
}

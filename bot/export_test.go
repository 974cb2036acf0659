package bot

import (
	"context"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/bot/internal/inbox"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Receive takes a message that the emulator cannot make, such as one from hours ago.
func (b *Bot) Receive(ctx context.Context, m feishu.Message) error {
	return b.inbox.MessageReceived(ctx, m)
}

// Sweep does what the queue does every few minutes.
func (b *Bot) Sweep(ctx context.Context) error { return b.inbox.Sweep(ctx) }

// SetLinger shortens the wait for the rest of a burst.
func (b *Bot) SetLinger(d time.Duration) { b.inbox.Linger = d }

// SetModelTimeout shortens the wait for the model.
func (b *Bot) SetModelTimeout(d time.Duration) { b.dialog.ModelTimeout = d }

// Converse runs the job of a person's direct chat once, as the queue would.
func (b *Bot) Converse(ctx context.Context, store *storage.Store, openID string) error {
	var worker string
	err := store.Read(ctx, func(tx *storage.Tx) error {
		return tx.QueryRowContext(ctx, "SELECT worker FROM conversations WHERE open_id = $1", openID).Scan(&worker)
	})
	if err != nil {
		return err
	}
	return b.inbox.Converse(ctx, inbox.Conversation{OpenID: openID}, worker)
}

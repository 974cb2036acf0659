package bot

import (
	"context"

	"github.com/lingxi-zaowu/lingxi/storage"
)

// Converse runs the job of a person's direct chat once, as the queue would.
func (b *Bot) Converse(ctx context.Context, openID string) error {
	job := converseJob{conversation: conversation{OpenID: openID}}
	err := b.store.Read(ctx, func(tx *storage.Tx) error {
		return tx.QueryRowContext(ctx, "SELECT worker FROM conversations WHERE open_id = $1", openID).Scan(&job.Worker)
	})
	if err != nil {
		return err
	}
	return b.converse(ctx, job, storage.Attempt{})
}

package bot

import (
	"context"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
)

// Unanswered returns how many stored messages wait for an answer, and how long the oldest has waited.
func (b *Bot) Unanswered(ctx context.Context) (messages int64, longest time.Duration, err error) {
	row, err := query(ctx, b, func(q *db.Queries) (db.CountUnansweredRow, error) { return q.CountUnanswered(ctx) })
	if row.Messages == 0 || err != nil {
		return 0, 0, err
	}
	return row.Messages, time.Since(time.UnixMilli(row.OldestMillis)), nil
}

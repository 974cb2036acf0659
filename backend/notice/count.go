package notice

import (
	"context"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// Count returns how many of the stored notices have each status.
func Count(ctx context.Context, runner *action.Runner) (map[Status]int64, error) {
	counts := map[Status]int64{Pending: 0, Sent: 0, Failed: 0, Skipped: 0}
	err := runner.View(ctx, action.System(), func(c *action.Call) error {
		rows, err := c.DB.CountNotices(c)
		for _, row := range rows {
			counts[Status(row.Status)] = row.Notices
		}
		return err
	})
	return counts, err
}

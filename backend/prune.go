package backend

import (
	"context"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// keptDays is how long something spent is remembered: longer than anyone would repeat a request or renew a link.
const keptDays = 90

type pruneJob struct{}

func (pruneJob) Kind() string { return "prune" }

// prune forgets what is spent. The history and the audit log are kept for good.
func (b *Backend) prune(ctx context.Context, _ pruneJob, _ storage.Attempt) error {
	return b.Runner.Maintain(ctx, func(c *action.Call) error {
		cutoff := storage.At(c.Now.AddDate(0, 0, -keptDays))
		for _, forget := range []func(context.Context, storage.Time) error{
			c.DB.PruneFirstAnswers, c.DB.PruneConfirmations, c.DB.PrunePageLinks, c.DB.PruneOneTimeCodes, c.DB.PruneNotices,
			c.DB.PruneSessions,
		} {
			if err := forget(c, cutoff); err != nil {
				return err
			}
		}
		return nil
	})
}

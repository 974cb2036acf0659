package painter

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// budgetLock guards what all projects share: the budget and the cap. It is taken after a project's lock.
const budgetLock = "images"

// Budget returns the studio's daily budget in pictures, and how much of today's is neither paid nor promised.
// In a write, the answer holds until the commit.
func Budget(c *action.Call) (daily, left int64, err error) {
	if err := c.Lock(budgetLock); err != nil {
		return 0, 0, err
	}
	settings, err := team.LoadSettings(c)
	if err != nil {
		return 0, 0, err
	}
	queued, err := c.DB.PicturesQueued(c)
	if err != nil {
		return 0, 0, err
	}
	year, month, day := c.Now.Date()
	ordered, err := c.DB.PicturesOrderedSince(c, storage.At(time.Date(year, month, day, 0, 0, 0, 0, c.Site.Zone)))
	daily = int64(settings.DailyImages)
	return daily, max(0, daily-queued-ordered), err
}

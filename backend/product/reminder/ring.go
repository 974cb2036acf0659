package reminder

import (
	"context"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// ringJob wakes the server for a reminder. It is stored with the reminder, and so outlasts a restart.
type ringJob struct {
	At time.Time `json:"at"`
}

func (ringJob) Kind() string { return "ring_reminders" }

// Serve makes the queue call [Ring] whenever a reminder is due.
func Serve(queue *storage.Queue, runner *action.Runner) {
	storage.Handle(queue, func(ctx context.Context, job ringJob, _ storage.Attempt) error {
		if early := job.At.Sub(runner.Now()); early > 0 { // The queue may go by another node's clock.
			return storage.Later(early)
		}
		return Ring(ctx, runner)
	})
}

// Ring turns each reminder that is due into a notice. It does both in one transaction, so none is sent twice.
func Ring(ctx context.Context, runner *action.Runner) error {
	return runner.Maintain(ctx, func(c *action.Call) error {
		due, err := c.DB.DueReminders(c, c.Stamp())
		if err != nil {
			return err
		}
		for _, row := range due {
			if err := ring(c, row); err != nil {
				return err
			}
		}
		return nil
	})
}

func ring(c *action.Call, row db.Reminder) error {
	changed, err := c.DB.SettleReminder(c, row.ID, sent)
	if changed == 0 || err != nil {
		return err
	}
	news, err := newsOf(c, row)
	if err != nil {
		return err
	}
	return news.Tell(c, row.UserID)
}

// newsOf names the reminder's project only if its reader still sees that. Their own words reach them either way.
func newsOf(c *action.Call, row db.Reminder) (notice.Notice, error) {
	plain := notice.Notice{Kind: notice.Reminder, Text: row.Body}
	if row.ProjectID == 0 {
		return plain, nil
	}
	roster, err := team.LoadRoster(c)
	if err != nil {
		return plain, err
	}
	p, err := state.Load(c, int64(row.ProjectID))
	if err != nil {
		return plain, err
	}
	if sees, err := c.Sees(roster.User(row.UserID).Actor(), p.Code()); !sees {
		return plain, err
	}
	return p.News(notice.Reminder, link.ProgressBoard, "%s", row.Body), nil
}

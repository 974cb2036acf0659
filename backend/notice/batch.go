package notice

import (
	"crypto/rand"
	"fmt"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

const (
	batchSize = 20
	// claimLife is longer than any job may run, so the holder of an older claim is gone.
	claimLife = 15 * time.Minute
)

// batch is the next message for a recipient, or else how long to wait for it.
type batch struct {
	Delivery

	rows []db.Notice
	wait time.Duration
}

// nextBatch decides what goes out now. A batch and its key are stored before it is sent,
// so every later attempt, from any job, sends the same message under the same key.
func nextBatch(c *action.Call, job deliveryJob, connected bool) (b batch, err error) {
	to := job.recipient
	if err := c.Lock(fmt.Sprint("notices ", to)); err != nil {
		return b, err
	}
	rows, err := c.DB.PendingNotices(c, storage.OptionalID(to.UserID), to.ChatID)
	if len(rows) == 0 || err != nil {
		return b, err
	}
	if !connected {
		return b, settle(c, Skipped, "没有接入飞书", rows...)
	}
	if b.Delivery, err = address(c, to); err != nil {
		return b, err
	}
	switch {
	case !b.Reader.Has(action.Member):
		return b, settle(c, Skipped, "账号已停用", rows...)
	case b.OpenID == "" && b.ChatID == "":
		return b, settle(c, Failed, "这位成员没有绑定飞书账号，请用 lingxi user set --feishu 绑定", rows...)
	}
	if rows, err = dropUnseen(c, b.Reader, rows); err != nil {
		return b, err
	}
	i := slices.IndexFunc(rows, func(row db.Notice) bool { return row.Batch != "" })
	if i >= 0 {
		begun := rows[i]
		if begun.Courier != "" && begun.Courier != job.Courier && c.Now.Sub(begun.ClaimedAt.Time) < claimLife {
			return b, nil // That job goes on to the rest when it has sent its batch.
		}
		b.take(begun.Batch, slices.DeleteFunc(rows, func(row db.Notice) bool { return row.Batch != begun.Batch }))
	} else if err := b.gather(c, rows); err != nil {
		return b, err
	}
	err = b.claim(c, job.Courier)
	return b, err
}

// claim stores the batch as the courier's to send, or as nobody's.
func (b *batch) claim(c *action.Call, courier string) error {
	for _, row := range b.rows {
		if err := c.DB.ClaimNotice(c, db.ClaimNoticeParams{ID: row.ID, Batch: b.Key, Courier: courier, ClaimedAt: c.Stamp()}); err != nil {
			return err
		}
	}
	return nil
}

// gather starts a batch with the notices whose time has come.
func (b *batch) gather(c *action.Call, rows []db.Notice) error {
	settings, err := team.LoadSettings(c)
	if len(rows) == 0 || err != nil {
		return err
	}
	wait := rows[0].CreatedAt.Add(linger).Sub(c.Now)
	quiet := quietFor(c.Now, settings)
	if quiet > 0 {
		wait = quiet
		rows = slices.DeleteFunc(rows, func(row db.Notice) bool { return !Kind(row.Kind).awaited() })
	}
	if wait > 0 && !slices.ContainsFunc(rows, func(row db.Notice) bool { return !Kind(row.Kind).comesInBursts() }) {
		b.wait = wait
		return nil
	}
	b.take(rand.Text(), rows[:min(len(rows), batchSize)])
	return nil
}

func (b *batch) take(key string, rows []db.Notice) {
	b.Key = key
	b.rows = rows
	for _, row := range rows {
		b.Notices = append(b.Notices, newNotice(row))
	}
}

func address(c *action.Call, to recipient) (Delivery, error) {
	if to.ChatID != "" {
		return Delivery{ChatID: to.ChatID, Reader: action.Everyone()}, nil
	}
	roster, err := team.LoadRoster(c)
	user := roster.User(to.UserID)
	return Delivery{OpenID: user.FeishuOpenID, Reader: user.Actor()}, err
}

// dropUnseen skips the notices about projects that the reader may not see, or not any more.
func dropUnseen(c *action.Call, reader action.Actor, rows []db.Notice) (kept []db.Notice, err error) {
	sees := map[string]bool{"": true}
	for _, row := range rows {
		if _, known := sees[row.Subject]; !known {
			if sees[row.Subject], err = c.Sees(reader, row.Subject); err != nil {
				return nil, err
			}
		}
		if sees[row.Subject] {
			kept = append(kept, row)
		} else if err := settle(c, Skipped, "无权查看这个项目", row); err != nil {
			return nil, err
		}
	}
	return kept, nil
}

// quietFor returns how long the quiet hours still last, or 0 outside them.
func quietFor(now time.Time, settings team.Settings) time.Duration {
	hoursFromStart := func(hour int) int { return (hour - settings.QuietFrom + 24) % 24 }
	if hoursFromStart(now.Hour()) >= hoursFromStart(settings.QuietUntil) {
		return 0
	}
	end := time.Date(now.Year(), now.Month(), now.Day(), settings.QuietUntil, 0, 0, 0, now.Location())
	if !end.After(now) {
		end = end.AddDate(0, 0, 1)
	}
	return end.Sub(now)
}

package product

import (
	"context"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// filedAtOnce bounds the locks of one transaction.
const filedAtOnce = 200

// KeepBoard makes every write of the runner file anew the projects that it has locked, so that no verb has to think of the board.
// It first files those that never were, or were in another time zone. Call it before the runner is used.
func KeepBoard(ctx context.Context, runner *action.Runner) error {
	runner.BeforeCommit = func(c *action.Call, locked []string) error {
		var ids []int64
		for _, name := range locked {
			if kind, id := action.ParseCode(name); kind == action.KindProject {
				ids = append(ids, id)
			}
		}
		return file(c, ids)
	}
	var missing []int64
	err := runner.View(ctx, action.System(), func(c *action.Call) (err error) {
		missing, err = c.DB.ProjectsOffTheBoard(c, c.Site.Zone.String())
		return err
	})
	if err != nil {
		return err
	}
	for ids := range slices.Chunk(missing, filedAtOnce) {
		if err := runner.Maintain(ctx, func(c *action.Call) error { return lockAll(c, ids) }); err != nil {
			return err
		}
	}
	return nil
}

func lockAll(c *action.Call, ids []int64) error {
	for _, id := range ids {
		if err := c.Lock(action.KindProject.Code(id)); err != nil {
			return err
		}
	}
	return nil
}

func file(c *action.Call, ids []int64) error {
	if err := lockAll(c, ids); err != nil { // A verb that was undone has given its locks back.
		return err
	}
	standings, err := loadStandings(c, ids)
	if err != nil {
		return err
	}
	for _, s := range standings {
		if err := s.file(c); err != nil {
			return err
		}
	}
	return nil
}

func (s standing) file(c *action.Call) error {
	p := s.Project
	err := c.DB.SaveBoardEntry(c, db.SaveBoardEntryParams{
		ProjectID: p.ID, TitleKey: text.Key(p.Title), Zone: c.Site.Zone.String(),
		SearchText: text.Fold(action.KindProject.Code(p.ID) + "\n" + p.Title + "\n" + p.Description),
	})
	if err != nil {
		return err
	}
	spans := s.spans(c)
	old, err := c.DB.Spans(c, p.ID)
	if err != nil || slices.Equal(old, spans) {
		return err
	}
	if err := c.Lock("board counts"); err != nil { // All projects share them.
		return err
	}
	if err := c.DB.ReplaceSpans(c, p.ID, old, spans); err != nil {
		return err
	}
	return c.DB.FoldCounts(c, dayAt(c, c.Now))
}

const secondsInDay = 24 * 60 * 60

// dayOf counts the days from 1970 to a date.
func dayOf(date string) (day int64, ok bool) {
	midnight, err := time.Parse(time.DateOnly, date)
	return midnight.Unix() / secondsInDay, err == nil
}

// dayAt is the studio's day at an instant.
func dayAt(c *action.Call, t time.Time) int64 {
	day, _ := dayOf(t.In(c.Site.Zone).Format(time.DateOnly))
	return day
}

// onDay returns the call as it would be at noon on another day.
func onDay(c *action.Call, day int64) *action.Call {
	then := *c
	then.Now = time.Date(1970, time.January, 1+int(day), 12, 0, 0, 0, c.Site.Zone)
	return &then
}

package state

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// These sort before and after every date.
const (
	Always = "0000-01-01"
	Never  = "9999-12-31"
)

// DateAt is the studio's date at an instant.
func DateAt(c *action.Call, t time.Time) string { return t.In(c.Site.Zone).Format(time.DateOnly) }

// AddDays returns the date so many days after another.
func AddDays(date string, days int) string {
	midnight, _ := time.Parse(time.DateOnly, date)
	return midnight.AddDate(0, 0, days).Format(time.DateOnly)
}

// DaysSince counts whole days from a date to today in the studio. It is 0 for no date.
func DaysSince(c *action.Call, date string) int {
	then, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return 0
	}
	year, month, day := c.Now.Date()
	return int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Sub(then).Hours() / 24)
}

const secondsInDay = 24 * 60 * 60

// DayOf counts the days from 1970 to a date.
func DayOf(date string) (day int64, ok bool) {
	midnight, err := time.Parse(time.DateOnly, date)
	return midnight.Unix() / secondsInDay, err == nil
}

// DayAt is the studio's day at an instant.
func DayAt(c *action.Call, t time.Time) int64 {
	day, _ := DayOf(DateAt(c, t))
	return day
}

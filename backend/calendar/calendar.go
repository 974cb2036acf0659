// Package calendar says which days the studio works: the public calendar, with the studio's own days laid over it.
package calendar

import (
	"strconv"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/chinese"
)

// Actions lists what this package adds to the catalogue.
func Actions() []*action.Definition { return []*action.Definition{Get.Definition, Mark.Definition} }

// Calendar is the studio's working days.
type Calendar struct {
	// own holds, by date, whether each of the studio's own days is worked.
	own map[string]bool
}

// Load reads the calendar.
func Load(c *action.Call) (Calendar, error) {
	rows, err := c.DB.CalendarDays(c)
	k := Calendar{own: map[string]bool{}}
	for _, row := range rows {
		k.own[row.Day] = row.Working
	}
	return k, err
}

// Works reports whether the studio works on a day.
func (k Calendar) Works(day time.Time) bool {
	if working, own := k.own[day.Format(time.DateOnly)]; own {
		return working
	}
	_, off := chinese.DayOff(day)
	return !off
}

// NextWorkingDay returns the first working day after a day.
func (k Calendar) NextWorkingDay(day time.Time) time.Time {
	for {
		if day = day.AddDate(0, 0, 1); k.Works(day) {
			return day
		}
	}
}

// Knows reports whether the year's holidays are announced, or the studio has entered days of its own for it.
func (k Calendar) Knows(year int) bool {
	for date := range k.own {
		if strings.HasPrefix(date, strconv.Itoa(year)) {
			return true
		}
	}
	return chinese.HolidaysAnnounced(year)
}

package chinese

import (
	"strings"
	"time"
)

// lastDay stands for the end of whichever month it is used with.
const lastDay = -1

func dayOfMonth(part, digits string) int {
	switch part {
	case "":
		return whole(digits)
	case "中旬":
		return 15
	}
	return lastDay
}

// exactDay gives the zero time where time.Date would roll 2月30日 over into March.
func exactDay(today time.Time, year, month, day int) time.Time {
	first := time.Date(year, time.Month(month), 1, today.Hour(), 0, 0, 0, today.Location())
	last := first.AddDate(0, 1, -1)
	switch {
	case month < 1 || month > 12:
		return time.Time{}
	case day == lastDay:
		return last
	case day < 1 || day > last.Day():
		return time.Time{}
	}
	return first.AddDate(0, 0, day-1)
}

func comingDay(today time.Time, month, day int) time.Time {
	for year := today.Year() - 1; year <= today.Year()+1; year++ {
		date := exactDay(today, year, month, day)
		if date.After(today.AddDate(0, 0, -justPassed)) {
			return date
		}
	}
	return time.Time{}
}

func comingDayOfMonth(today time.Time, day int) time.Time {
	for months := range 3 {
		first := today.AddDate(0, months, 1-today.Day())
		date := exactDay(today, first.Year(), int(first.Month()), day)
		if !date.Before(today) {
			return date
		}
	}
	return time.Time{}
}

// weekday counts weeks from Monday. A day whose week is not named is the next such day.
func weekday(today time.Time, weekNamed bool, weeksAhead, day int) time.Time {
	days := day - (int(today.Weekday())+6)%7 - 1 + 7*weeksAhead
	if days < 0 && !weekNamed {
		days += 7
	}
	return today.AddDate(0, 0, days)
}

// fromNow reads a length of time, such as 两周后 or 半个月.
func fromNow(m []string, today time.Time) time.Time {
	n := whole(m[1])
	unit := m[2]
	months := unit == "个月" || strings.HasPrefix(unit, "month")
	switch {
	case m[1] == "半" && months:
		return today.AddDate(0, 0, 15)
	case n < 1 || n > 999:
		return time.Time{}
	case months:
		first := today.AddDate(0, n, 1-today.Day())
		return first.AddDate(0, 0, min(today.Day(), first.AddDate(0, 1, -1).Day())-1)
	case unit == "天" || strings.HasPrefix(unit, "day"):
		return today.AddDate(0, 0, n)
	}
	return today.AddDate(0, 0, 7*n)
}

// whole reads a part of a date. It is 0 for what is no whole number.
func whole(text string) int {
	if n, ok := ParseNumber(text); ok {
		return n.Int()
	}
	return 0
}

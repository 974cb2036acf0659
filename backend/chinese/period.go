package chinese

import (
	"cmp"
	"regexp"
	"strings"
	"time"
)

var periodForm = regexp.MustCompile(
	`(今年|去年|(20\d\d) ?年)? ?` + capture + ` ?月|(今年|本年|去年|(20\d\d) ?年)|(这|本|上+)个?(月|季度|` + weekName + `)|` +
		`(今天|昨天)|(?:最近|过去|近)` + capture + `个?(天|月)`)

// FindPeriod returns the first and the last day of the first period that a text names, such as 这个月, 上周, 11月 or 最近30天.
// A month with no year is the latest that has begun. With no period, both are empty.
func FindPeriod(text string, now time.Time) (since, until string) {
	m := periodForm.FindStringSubmatch(strings.Map(narrow, text))
	if m == nil {
		return "", ""
	}
	today := time.Date(now.Year(), now.Month(), now.Day(), 12, 0, 0, 0, time.UTC)
	months := func(year, month, count int) (string, string) {
		first := time.Date(year, time.Month(month), 1, 12, 0, 0, 0, time.UTC)
		return format(first), format(first.AddDate(0, count, -1))
	}
	year := cmp.Or(whole(m[2]+m[5]), now.Year()-strings.Count(m[1]+m[4], "去"))
	back := strings.Count(m[6], "上")
	switch month := int(now.Month()); {
	case m[3] != "":
		if m[1] == "" && whole(m[3]) > month {
			year--
		}
		return months(year, whole(m[3]), 1)
	case m[4] != "":
		return months(year, 1, 12)
	case m[7] == "月":
		return months(year, month-back, 1)
	case m[7] == "季度":
		return months(year, month-(month-1)%3-3*back, 3)
	case m[7] != "":
		return format(weekday(today, true, -back, 1)), format(weekday(today, true, -back, 7))
	case m[8] != "":
		day := format(today.AddDate(0, 0, daysAhead[m[8]]))
		return day, day
	case m[10] == "月":
		return format(today.AddDate(0, -whole(m[9]), 1)), format(today)
	}
	return format(today.AddDate(0, 0, 1-whole(m[9]))), format(today)
}

var relativeDay = regexp.MustCompile(`[明后下今本这年]`)

// PastDate reads 周三, 15号 or 11月3日 as the latest such day. One that says where it lies, as 下周三 does, stays there.
func PastDate(text string, now time.Time) string {
	text = strings.Map(narrow, text)
	date, _ := ScanDate(text, now)
	if relativeDay.MatchString(text) || date.Days > 0 {
		return date.Day
	}
	for from := now; date.Day > format(now) && from.Year() >= now.Year()-1; {
		from = from.AddDate(0, 0, -1)
		date, _ = ScanDate(text, from)
	}
	return date.Day
}

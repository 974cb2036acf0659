package chinese

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

const (
	monthNames = "jan feb mar apr may jun jul aug sep oct nov dec"
	monthName  = `(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|tember|t|ober|ember)?`
	weekName   = `(?:周|星期|礼拜)`
	capture    = `(` + dateNumber + `)`
	dateNumber = `(?:\d{1,3}|[一二两三四五六七八九十]{1,3})`

	// justPassed is how long a date without a year stays in the past. A slip of a few days should be refused as
	// past, and not become a deadline a year away.
	justPassed = 31
)

// A dateForm is one way to write a day. Its reader returns the zero time for a day that does not exist.
type dateForm struct {
	form *regexp.Regexp
	read func(m []string, today time.Time) time.Time
}

func dateOf(source string, read func([]string, time.Time) time.Time) dateForm {
	return dateForm{regexp.MustCompile(`^(?:` + source + `)`), read}
}

var daysAhead = map[string]int{
	"大前天": -3, "前天": -2, "昨天": -1, "昨日": -1, "昨晚": -1, "昨儿": -1, "yesterday": -1,
	"今天": 0, "今日": 0, "今早": 0, "今晚": 0, "today": 0,
	"明天": 1, "明日": 1, "明早": 1, "明晚": 1, "明儿": 1, "听日": 1, "tomorrow": 1, "后天": 2, "后日": 2, "大后天": 3,
}

var yearFirst = dateOf(`(\d{4}) ?[-/.年] ?`+capture+` ?[-/.月] ?`+capture+` ?[日号]?`,
	func(m []string, today time.Time) time.Time {
		return exactDay(today, whole(m[1]), whole(m[2]), whole(m[3]))
	})

// dateForms is tried in order, so a longer form comes before any form that is its beginning.
var dateForms = []dateForm{
	yearFirst,
	dateOf(`(明年|今年)?`+capture+` ?月份? ?(?:(底|末|中旬)|`+capture+` ?[日号]?)`, func(m []string, today time.Time) time.Time {
		month := whole(m[2])
		day := dayOfMonth(m[3], m[4])
		switch m[1] {
		case "今年":
			return exactDay(today, today.Year(), month, day)
		case "明年":
			return exactDay(today, today.Year()+1, month, day)
		}
		return comingDay(today, month, day)
	}),
	dateOf(`(\d{1,2})(?:/(\d{1,2})\b[日号]?|[-.](\d{1,2})[日号前])`, func(m []string, today time.Time) time.Time {
		return comingDay(today, whole(m[1]), whole(m[2]+m[3]))
	}),
	dateOf(monthName+`\.? ?(\d{1,2})(?:st|nd|rd|th)?\b`, func(m []string, today time.Time) time.Time {
		return comingDay(today, strings.Index(monthNames, m[1])/4+1, whole(m[2]))
	}),
	dateOf(`(下*)(?:这|本)?个?月(?:月?(底|末|中旬)|`+capture+`[日号])`, func(m []string, today time.Time) time.Time {
		first := today.AddDate(0, utf8.RuneCountInString(m[1]), 1-today.Day())
		return exactDay(today, first.Year(), int(first.Month()), dayOfMonth(m[2], m[3]))
	}),
	dateOf(`(下+|上|这|本)?个?`+weekName+`([一二三四五六日天末1-7])`, func(m []string, today time.Time) time.Time {
		day := whole(m[2])
		if day == 0 {
			day = 7
		}
		return weekday(today, m[1] != "", strings.Count(m[1], "下")-strings.Count(m[1], "上"), day)
	}),
	dateOf(`(next |this )?(mon|tues|wednes|thurs|fri|satur|sun)day`, func(m []string, today time.Time) time.Time {
		day := strings.Index("mo tu we th fr sa su", m[2][:2])/3 + 1
		return weekday(today, m[1] != "", strings.Count(m[1], "next"), day)
	}),
	dateOf(strings.Join(slices.Sorted(maps.Keys(daysAhead)), "|"), func(m []string, today time.Time) time.Time {
		return today.AddDate(0, 0, daysAhead[m[0]])
	}),
	dateOf(`年底`, func(_ []string, today time.Time) time.Time { return exactDay(today, today.Year(), 12, 31) }),
	// These name a time to come, but no one day.
	dateOf(`下+个?`+weekName+`|下+个月|下月[再初份]|next (?:week|month)`, func([]string, time.Time) time.Time {
		return time.Time{}
	}),
}

var (
	period  = dateOf(`(?:in )?(`+dateNumber+`|半) ?个?(天|days?|weeks?|`+weekName+`|个月|months?)(?:[之以]?[后内])?`, fromNow)
	bareDay = regexp.MustCompile(`^` + capture + ` ?[号日]`)
)

// Date is a day that a text names.
type Date struct {
	// Day is YYYY-MM-DD. It is empty for a day that does not exist, and for a time that is no one day, such as 下周.
	Day string
	// Days is set for a length of time, such as 三天. Day then counts it from today.
	Days int
	// DayOfMonth is set for a bare 3号, which may as well be the third of something.
	DayOfMonth int
	// MayBeWord is set for a festival's bare name, which is as often a theme, and for 年前, which also ends 三年前.
	MayBeWord bool
}

// ScanDate reads 下周三, 月底, 1月5日, 两周后, 春节前, 2027/1/5 or Jan 8, as seen from now in its zone. Weeks start on Monday.
func ScanDate(text string, now time.Time) (Date, int) {
	// Noon in UTC keeps the arithmetic clear of daylight saving.
	today := time.Date(now.Year(), now.Month(), now.Day(), 12, 0, 0, 0, time.UTC)
	for _, f := range dateForms {
		m := f.form.FindStringSubmatch(text)
		if m != nil {
			return Date{Day: format(f.read(m, today))}, len(m[0])
		}
	}
	if date, length := scanFestival(text, today); length > 0 {
		return date, length
	}
	m := period.form.FindStringSubmatch(text)
	if m != nil {
		day := period.read(m, today)
		return Date{Day: format(day), Days: max(0, int(day.Sub(today).Hours()/24))}, len(m[0])
	}
	m = bareDay.FindStringSubmatch(text)
	if m != nil {
		return Date{Day: format(comingDayOfMonth(today, whole(m[1]))), DayOfMonth: whole(m[1])}, len(m[0])
	}
	return Date{}, 0
}

func format(day time.Time) string {
	if day.IsZero() {
		return ""
	}
	return day.Format(time.DateOnly)
}

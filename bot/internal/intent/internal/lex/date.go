package lex

import (
	"regexp"
	"strings"
	"time"
	"unicode/utf8"
)

const (
	monthNames = "jan feb mar apr may jun jul aug sep oct nov dec"
	monthName  = `(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|tember|t|ober|ember)?`
	weekName   = `(?:周|星期|礼拜)`
	capture    = `(` + numeral + `)`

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
	"今天": 0, "今日": 0, "today": 0, "明天": 1, "明日": 1, "明早": 1, "明晚": 1, "明儿": 1, "tomorrow": 1, "后天": 2, "大后天": 3,
}

// dateForms is tried in order, so a longer form comes before any form that is its beginning.
var dateForms = []dateForm{
	dateOf(`(\d{4}) ?[-/.年] ?`+capture+` ?[-/.月] ?`+capture+` ?[日号]?`, func(m []string, today time.Time) time.Time {
		return exactDay(today, numeralValue(m[1]), numeralValue(m[2]), numeralValue(m[3]))
	}),
	dateOf(`(明年|今年)?`+capture+` ?月份? ?(?:(底|末|中旬)|`+capture+` ?[日号]?)`, func(m []string, today time.Time) time.Time {
		month, day := numeralValue(m[2]), dayOfMonth(m[3], m[4])
		switch m[1] {
		case "今年":
			return exactDay(today, today.Year(), month, day)
		case "明年":
			return exactDay(today, today.Year()+1, month, day)
		}
		return comingDay(today, month, day)
	}),
	dateOf(`(\d{1,2})(?:/(\d{1,2})\b[日号]?|[-.](\d{1,2})[日号前])`, func(m []string, today time.Time) time.Time {
		return comingDay(today, numeralValue(m[1]), numeralValue(m[2]+m[3]))
	}),
	dateOf(monthName+`\.? ?(\d{1,2})(?:st|nd|rd|th)?\b`, func(m []string, today time.Time) time.Time {
		return comingDay(today, strings.Index(monthNames, m[1])/4+1, numeralValue(m[2]))
	}),
	dateOf(`(下*)(?:这|本)?个?月(?:月?(底|末|中旬)|`+capture+`[日号])`, func(m []string, today time.Time) time.Time {
		first := today.AddDate(0, utf8.RuneCountInString(m[1]), 1-today.Day())
		return exactDay(today, first.Year(), int(first.Month()), dayOfMonth(m[2], m[3]))
	}),
	dateOf(`(下+|这|本)?个?`+weekName+`([一二三四五六日天末1-7])`, func(m []string, today time.Time) time.Time {
		day := numeralValue(m[2])
		if day == 0 {
			day = 7
		}
		return weekday(today, m[1] != "", strings.Count(m[1], "下"), day)
	}),
	dateOf(`(next |this )?(mon|tues|wednes|thurs|fri|satur|sun)day`, func(m []string, today time.Time) time.Time {
		day := strings.Index("mo tu we th fr sa su", m[2][:2])/3 + 1
		return weekday(today, m[1] != "", strings.Count(m[1], "next"), day)
	}),
	dateOf(`(?:in )?(`+numeral+`|半) ?个?(天|days?|weeks?|`+weekName+`|个月|months?)(?:[之以]?[后内])?`, fromNow),
	dateOf(`今天|今日|today|明天|明日|明早|明晚|明儿|tomorrow|后天|大后天`, func(m []string, today time.Time) time.Time {
		return today.AddDate(0, 0, daysAhead[m[0]])
	}),
	dateOf(`年底`, func(_ []string, today time.Time) time.Time { return exactDay(today, today.Year(), 12, 31) }),
	dateOf(`元旦`, func(_ []string, today time.Time) time.Time { return comingDay(today, 1, 1) }),
	// These name a time to come, but no one day.
	dateOf(`下+个?`+weekName+`|下+个月|下月[再初份]|next (?:week|month)`, func([]string, time.Time) time.Time {
		return time.Time{}
	}),
}

var bareDay = regexp.MustCompile(`^` + capture + ` ?[号日]`)

// scanDate reads a day. A date that names no real day is still a date token, with no Value.
func scanDate(text []rune, now time.Time) Token {
	if !startsNumeral(text[0]) && !isLetter(text[0]) && !strings.ContainsRune("明今下这本月周星礼半后大年元", text[0]) {
		return Token{}
	}
	ahead := window(text)
	// Noon in UTC keeps the arithmetic clear of daylight saving.
	today := time.Date(now.Year(), now.Month(), now.Day(), 12, 0, 0, 0, time.UTC)
	for _, f := range dateForms {
		if m := f.form.FindStringSubmatch(ahead); m != nil {
			day := f.read(m, today)
			if day.Equal(today) {
				return dated(numbered(shapeToday, m[0], 0), day)
			}
			return dated(numbered(shapeDate, m[0], 0), day)
		}
	}
	// 3号 is a day or a picture's number; the grammar decides which.
	if m := bareDay.FindStringSubmatch(ahead); m != nil {
		n := numeralValue(m[1])
		return dated(numbered(shapeNumbered, m[0], n), comingDayOfMonth(today, n))
	}
	return Token{}
}

func dated(t Token, day time.Time) Token {
	if !day.IsZero() {
		t.Value = day.Format(time.DateOnly)
	}
	return t
}

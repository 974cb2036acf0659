package chinese

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// ParseDate returns a text that is one date such as 2027/1/5 or 2027年1月5日, in any width, as 2027-01-05.
func ParseDate(s string) (date string, ok bool) {
	s = text.Key(s)
	m := yearFirst.form.FindStringSubmatch(s)
	if m == nil || m[0] != s || s[0] != '2' {
		return "", false
	}
	date = format(yearFirst.read(m, time.Time{}))
	return date, date != ""
}

// The errors of [DayOrder.ParseDate].
var (
	ErrNoDate   = errors.New("not a whole, real date")
	ErrDayOrder = errors.New("either number may be the month")
)

var (
	// aside is a weekday or a time of day after a date.
	aside = regexp.MustCompile(`\s*\(?(星期|周)[一二三四五六日天]\)?|` +
		`(\s+|t|[上下]午\s*)\d{1,2}:\d\d(:\d\d(\.\d+)?)?\s*([ap]m|z|[+-]\d\d:?\d\d)?$`)
	yearLast   = regexp.MustCompile(`^(\d{1,2})[-/.](\d{1,2})[-/.](2\d{3})$`)
	shortYear  = regexp.MustCompile(`^\d\d年`)
	ordinal    = regexp.MustCompile(`(\d)(st|nd|rd|th)\b`)
	separators = regexp.MustCompile(`[ ,./-]+`)
	layouts    = []string{
		"20060102", "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006", "2 Jan 06",
		"Monday January 2 2006", "Monday 2 January 2006",
	}
)

// DayOrder is how a document writes a date whose year comes last. The zero DayOrder does not know.
type DayOrder struct{ dayFirst, monthFirst bool }

// Learn takes note of a date such as 20/01/2027, which shows how to read 03/02/2027 in the same document.
func (o *DayOrder) Learn(s string) {
	m := yearLast.FindStringSubmatch(text.Key(withoutAside(s)))
	if m != nil {
		o.dayFirst = o.dayFirst || whole(m[1]) > 12
		o.monthFirst = o.monthFirst || whole(m[2]) > 12
	}
}

// ParseDate is [ParseDate] for the many ways in which a document writes a date, such as 5/1/2027, 27年1月5日（周二）
// or Jan 5th, 2027. It guesses neither a year nor which number is the month.
func (o *DayOrder) ParseDate(s string) (string, error) {
	s = withoutAside(s)
	m := yearLast.FindStringSubmatch(text.Key(s))
	if m != nil {
		month, day := whole(m[1]), whole(m[2])
		unclear := month <= 12 && day <= 12 && month != day
		if unclear && o.dayFirst == o.monthFirst {
			return "", ErrDayOrder
		}
		if month > 12 || unclear && o.dayFirst {
			month, day = day, month
		}
		s = fmt.Sprintf("%s-%d-%d", m[3], month, day)
	} else if shortYear.MatchString(s) {
		s = "20" + s
	}
	words := strings.TrimSpace(separators.ReplaceAllString(ordinal.ReplaceAllString(s, "$1"), " "))
	for _, layout := range layouts {
		if day, err := time.Parse(layout, words); err == nil {
			s = format(day)
		}
	}
	if date, ok := ParseDate(s); ok {
		return date, nil
	}
	return "", ErrNoDate
}

func withoutAside(s string) string {
	return strings.TrimSpace(aside.ReplaceAllString(text.Fold(s), ""))
}

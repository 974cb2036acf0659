// Package text reads what people type the way they meant it: in any case or width.
package text

import (
	"regexp"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"
)

// Fold removes differences of case and width, so that folded texts can be compared and searched.
func Fold(s string) string { return strings.ToLower(norm.NFKC.String(s)) }

// Key folds s and removes its spaces, so that one name typed in two ways has one key.
func Key(s string) string { return strings.Join(strings.Fields(Fold(s)), "") }

// Clip returns s on one line, cut to at most n characters.
func Clip(s string, n int) string {
	line := []rune(strings.Join(strings.Fields(s), " "))
	if len(line) <= n {
		return string(line)
	}
	return string(line[:n-1]) + "…"
}

var datePattern = regexp.MustCompile(`^(2\d{3})[-/.年](\d{1,2})[-/.月](\d{1,2})[日号]?$`)

// Date returns a date such as 2027/1/5 or 2027年1月5日 as 2027-01-05.
func Date(s string) (date string, ok bool) {
	parts := datePattern.FindStringSubmatch(Key(s))
	if parts == nil {
		return "", false
	}
	day, err := time.Parse("2006-1-2", strings.Join(parts[1:], "-"))
	return day.Format(time.DateOnly), err == nil
}

package record

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/grid"
)

// dayOrder says how a worksheet writes a date whose year comes last. With neither or both, it is unknown.
type dayOrder struct{ dayFirst, monthFirst bool }

var (
	// aside is a weekday or a time of day after a date.
	aside      = regexp.MustCompile(`\s*\(?(星期|周)[一二三四五六日天]\)?|(\s+|t|[上下]午\s*)\d{1,2}:\d\d(:\d\d(\.\d+)?)?\s*([ap]m|z|[+-]\d\d:?\d\d)?$`)
	yearLast   = regexp.MustCompile(`^(\d{1,2})[-/.](\d{1,2})[-/.](2\d{3})$`)
	shortYear  = regexp.MustCompile(`^\d\d年`)
	dayCount   = regexp.MustCompile(`^(\d{5})(\.\d+)?$`)
	ordinal    = regexp.MustCompile(`(\d)(st|nd|rd|th)\b`)
	dayLayouts = []string{
		"20060102", "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006", "2 Jan 06", "Monday January 2 2006", "Monday 2 January 2006",
	}
)

func bareDate(cell string) string {
	return strings.TrimSpace(aside.ReplaceAllString(text.Fold(cell), ""))
}

// findDayOrder looks for a date such as 20/01/2027, which shows how to read 03/02/2027 in the same worksheet.
func (t *tableReader) findDayOrder(rows []grid.Row) (order dayOrder) {
	for _, c := range slices.Concat(t.columnsOf(Due), t.columnsOf(Launch)) {
		for _, row := range rows {
			first, second, _, _ := splitYearLast(bareDate(t.Day(row, c.index)))
			order.dayFirst = order.dayFirst || first > 12
			order.monthFirst = order.monthFirst || second > 12
		}
	}
	return order
}

func splitYearLast(date string) (first, second int, year string, ok bool) {
	parts := yearLast.FindStringSubmatch(text.Key(date))
	if parts == nil {
		return 0, 0, "", false
	}
	first, _ = strconv.Atoi(parts[1]) // The pattern holds only digits.
	second, _ = strconv.Atoi(parts[2])
	return first, second, parts[3], true
}

// parseDate returns a date as YYYY-MM-DD. It guesses neither a year nor which number is the month.
func parseDate(cell string, order dayOrder) (string, error) {
	date := bareDate(cell)
	if month, day, year, ok := splitYearLast(date); ok {
		unclear := month <= 12 && day <= 12 && month != day
		if unclear && order.dayFirst == order.monthFirst {
			return "", cellError("分不清哪个是月、哪个是日。请写成 2027-01-05 这样。")
		}
		if month > 12 || unclear && order.dayFirst {
			month, day = day, month
		}
		date = year + "-" + strconv.Itoa(month) + "-" + strconv.Itoa(day)
	} else if parts := dayCount.FindStringSubmatch(date); parts != nil {
		days, _ := strconv.Atoi(parts[1])
		date = time.Date(1899, 12, 30+days, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
	} else if shortYear.MatchString(date) {
		date = "20" + date
	}
	words := strings.FieldsFunc(ordinal.ReplaceAllString(date, "$1"), func(r rune) bool { return strings.ContainsRune(" ,.-/", r) })
	for _, layout := range dayLayouts {
		if day, err := time.Parse(layout, strings.Join(words, " ")); err == nil {
			date = day.Format(time.DateOnly)
		}
	}
	if tidy, ok := text.Date(date); ok && tidy < "2100" {
		return tidy, nil
	}
	return "", cellError("不是完整、有效的日期。请写全年月日，如 2027-01-05；还没定就留空。")
}

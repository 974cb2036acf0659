package record

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/chinese"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/grid"
)

// dayCount is a date that has lost its format, and shows as Excel's count of days.
var dayCount = regexp.MustCompile(`^(\d{5})(\.\d+)?$`)

func (t *tableReader) findDayOrder(rows []grid.Row) (order chinese.DayOrder) {
	for _, c := range slices.Concat(t.columnsOf(Due), t.columnsOf(Launch)) {
		for _, row := range rows {
			order.Learn(t.Day(row, c.index))
		}
	}
	return order
}

// parseDate returns a date as YYYY-MM-DD.
func parseDate(cell string, order chinese.DayOrder) (string, error) {
	parts := dayCount.FindStringSubmatch(text.Fold(cell))
	if parts != nil {
		days, _ := strconv.Atoi(parts[1]) // The pattern holds only digits.
		cell = time.Date(1899, 12, 30+days, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
	}
	date, err := order.ParseDate(cell)
	switch {
	case errors.Is(err, chinese.ErrDayOrder):
		return "", cellError("分不清哪个是月、哪个是日。请写成 2027-01-05 这样。")
	case err != nil || date >= "2100":
		return "", cellError("不是完整、有效的日期。请写全年月日，如 2027-01-05；还没定就留空。")
	}
	return date, nil
}

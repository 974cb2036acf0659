package product

import (
	"cmp"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// TidySpan is [TidyDate] for the fields from and until, which may span at most so many days. With no until, it is one day.
func TidySpan(from, until *string, mostDays int) error {
	if err := cmp.Or(TidyDate("from", from), TidyDate("until", until)); err != nil {
		return err
	}
	*until = cmp.Or(*until, *from)
	first, err := time.Parse(time.DateOnly, *from)
	switch {
	case err != nil:
		return action.Invalid("缺少第一天，请补上。").In("from")
	case *until < *from:
		return action.Invalid("最后一天 %s 比第一天 %s 还早，请核对日期。", *until, *from).In("until")
	case *until >= first.AddDate(0, 0, mostDays).Format(time.DateOnly):
		return action.Invalid("%s 超过了 %d 天，请核对日期。", SpanInWords(*from, *until), mostDays).In("until")
	}
	return nil
}

// SpanInWords names a run of days.
func SpanInWords(from, until string) string {
	if from == until {
		return from
	}
	return from + " 到 " + until
}

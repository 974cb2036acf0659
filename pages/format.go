package pages

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
)

// Day writes a time's date, with the year only when it is not this one.
func Day(ctx context.Context, t time.Time) string {
	if t.Year() == FrameOf(ctx).Now.Year() {
		return t.Format("1月2日")
	}
	return t.Format("2006年1月2日")
}

// Moment writes a time's day and its hour.
func Moment(ctx context.Context, t time.Time) string { return Day(ctx, t) + t.Format(" 15:04") }

// Date writes a YYYY-MM-DD date as day does, and any other text as it is.
func Date(ctx context.Context, text string) string {
	if t, err := time.Parse(time.DateOnly, text); err == nil {
		return Day(ctx, t)
	}
	return text
}

var isoDate = regexp.MustCompile(`\b\d{4}-\d\d-\d\d\b`)

// Dates is [Date] for each date in a sentence of the backend's.
func Dates(ctx context.Context, sentence string) string {
	return isoDate.ReplaceAllStringFunc(sentence, func(date string) string { return Date(ctx, date) })
}

// FilePath is where this reader gets a variant of a file.
func FilePath(ctx context.Context, file asset.Asset, variant asset.Variant) string {
	return FrameOf(ctx).FilePrefix + file.Path(variant)
}

// JoinWithDots joins the texts that are not empty.
func JoinWithDots(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), " · ")
}

// NameOptions offers names that are their own values.
func NameOptions(names []string) (options []Option) {
	for _, name := range names {
		options = append(options, Option{Value: name, Label: name})
	}
	return options
}

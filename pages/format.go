package pages

import (
	"context"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
)

// day writes a time's date, with the year only when it is not this one.
func day(ctx context.Context, t time.Time) string {
	if t.Year() == frame(ctx).Now.Year() {
		return t.Format("1月2日")
	}
	return t.Format("2006年1月2日")
}

func moment(ctx context.Context, t time.Time) string { return day(ctx, t) + t.Format(" 15:04") }

// date writes a YYYY-MM-DD date as day does, and any other text as it is.
func date(ctx context.Context, text string) string {
	if t, err := time.Parse(time.DateOnly, text); err == nil {
		return day(ctx, t)
	}
	return text
}

// filePath is where this reader gets a variant of a file.
func filePath(ctx context.Context, file asset.Asset, variant asset.Variant) string {
	return frame(ctx).FilePrefix + file.Path(variant)
}

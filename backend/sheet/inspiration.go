package sheet

import (
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/record"
)

func (t *intake) takeInspiration(r row) (_ outcome, err error) {
	if t.recognise(r) {
		return known, nil
	}
	in := inspiration.CreateInput{
		Title: r.Values[record.Title], Note: r.Values[record.Note], URL: r.Values[record.Link],
		Tags: strings.FieldsFunc(r.Values[record.Tags], func(r rune) bool { return r == '\n' }),
	}
	if in.Title+in.Note+in.URL == "" {
		in.Title = text.Clip(t.file, 60) + " " + r.Place
	}
	if in.Assets, err = t.assetsOf(r); err != nil {
		return leftOut, err
	}
	made, err := step(t, inspiration.Create, in)
	if err != nil {
		return leftOut, err
	}
	return added, t.remember(r, made.ID)
}

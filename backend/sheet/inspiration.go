package sheet

import (
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/record"
)

func (im *importer) importInspiration(r row) (outcome, error) {
	if im.recognise(r) {
		return alreadyThere, nil
	}
	pictures, err := im.assetsOf(r)
	if err != nil {
		return leftOut, err
	}
	in := inspiration.CreateInput{
		Title:  r.Values[record.Title],
		Note:   r.Values[record.Note],
		URL:    r.Values[record.Link],
		Tags:   strings.FieldsFunc(r.Values[record.Tags], func(r rune) bool { return r == '\n' }),
		Assets: pictures,
	}
	if in.Title == "" && in.Note == "" && in.URL == "" {
		in.Title = text.Clip(im.file, 60) + " " + r.Place
	}
	made, err := runOrCheck(im, inspiration.Create, in)
	if err != nil {
		return leftOut, err
	}
	im.remember(r, made.ID)
	return added, nil
}

package grid

import (
	"encoding/xml"
	"slices"
)

const emuPerPoint = 12700

// anchor ties floating pictures to a place. Rows count from 0, and lengths are in EMU.
type anchor struct {
	From *corner `xml:"from"`
	To   *corner `xml:"to"`
	Size struct {
		Height float64 `xml:"cy,attr"`
	} `xml:"ext"`
	Single  []embedded `xml:"pic>blipFill>blip"`
	Grouped []embedded `xml:"grpSp>pic>blipFill>blip"`
}

type corner struct {
	Column int     `xml:"col"`
	Row    int     `xml:"row"`
	Offset float64 `xml:"rowOff"`
}

type embedded struct {
	ID string `xml:"embed,attr"`
}

// addFloatingPictures reads a worksheet's drawing, and takes it out of the workbook. Excelize would give a picture
// to the row above whenever its top edge strays over the line, and would decode all of the drawing for each one.
func (b *workbook) addFloatingPictures(worksheet, worksheetPart string, rows rowsByNumber) error {
	part := b.relatedByType(worksheetPart, "/drawing")
	if part == "" {
		return nil
	}
	var drawing struct {
		Anchors []anchor `xml:",any"`
	}
	if err := xml.Unmarshal(b.part(part), &drawing); err != nil {
		return err
	}
	b.Pkg.Delete(part)
	anchors := slices.DeleteFunc(drawing.Anchors, func(a anchor) bool {
		return a.From == nil || len(a.Single)+len(a.Grouped) == 0
	})
	slices.SortStableFunc(anchors, func(a, b anchor) int { return a.From.Column - b.From.Column })
	height := func(row int) float64 {
		points, _ := b.GetRowHeight(worksheet, row+1) // It answers with the default height when it fails.
		return points * emuPerPoint
	}
	files := b.related(part)
	for _, a := range anchors {
		number := a.row(height) + 1
		for _, picture := range slices.Concat(a.Single, a.Grouped) {
			if err := b.addPicture(rows, number, max(0, a.From.Column), files[picture.ID].Target); err != nil {
				return err
			}
		}
	}
	return nil
}

// row returns the row that the picture is in: the one where it starts, unless it only strays into that from the next.
func (a anchor) row(height func(row int) float64) int {
	top := max(0, a.From.Row)
	inTop := height(top) - a.From.Offset
	inNext := height(top + 1)
	switch {
	case a.To == nil:
		inNext = min(inNext, a.Size.Height-inTop)
	case a.To.Row <= top:
		inNext = 0
	case a.To.Row == top+1:
		inNext = min(inNext, a.To.Offset)
	}
	if inTop < inNext && inTop < height(top)/2 {
		return top + 1
	}
	return top
}

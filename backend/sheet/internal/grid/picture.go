package grid

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/xml"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

const emuPerPoint = 12700

// pictures returns a sheet's pictures by row: those that float over it, and those that Excel or WPS put inside a cell.
func (b *workbook) pictures(sheet, part string) (map[int][]Picture, error) {
	pictures, err := b.floating(sheet, b.relatedByType(part, "/drawing"))
	if err != nil {
		return nil, err
	}
	cells, err := b.GetPictureCells(sheet)
	if err != nil {
		return nil, err
	}
	for _, cell := range cells {
		_, row, _ := excelize.CellNameToCoordinates(cell) // GetPictures fails on the same names.
		inside, err := b.GetPictures(sheet, cell)
		if err != nil {
			return nil, err
		}
		for _, picture := range inside {
			pictures[row] = append(pictures[row], b.picture(picture.Extension, picture.File))
		}
	}
	return pictures, nil
}

// picture hashes each stored picture once, however many rows show it.
func (b *workbook) picture(suffix string, content []byte) Picture {
	var start *byte
	if len(content) > 0 {
		start = &content[0]
	}
	if b.hashes[start] == "" {
		sum := sha256.Sum256(content)
		b.hashes[start] = hex.EncodeToString(sum[:])
	}
	return Picture{Suffix: strings.ToLower(suffix), Content: content, Hash: b.hashes[start]}
}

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

// floating reads a drawing, and takes it out of the workbook. Excelize would decode all of it again for each picture,
// and would give a picture to the row above whenever its top edge strays over the line.
func (b *workbook) floating(sheet, part string) (map[int][]Picture, error) {
	pictures := map[int][]Picture{}
	if part == "" {
		return pictures, nil
	}
	var drawing struct {
		Anchors []anchor `xml:",any"`
	}
	if err := xml.Unmarshal(b.part(part), &drawing); err != nil {
		return nil, err
	}
	b.Pkg.Delete(part)
	files := b.related(part)
	drawing.Anchors = slices.DeleteFunc(drawing.Anchors, func(a anchor) bool { return a.From == nil || len(a.Single)+len(a.Grouped) == 0 })
	if len(drawing.Anchors) > MaxRows {
		return nil, tooMuchContent()
	}
	slices.SortStableFunc(drawing.Anchors, func(a, b anchor) int { return a.From.Column - b.From.Column })
	height := func(row int) float64 {
		points, _ := b.GetRowHeight(sheet, row+1) // It answers with the default height when it fails.
		return points * emuPerPoint
	}
	for _, a := range drawing.Anchors {
		row := a.row(height) + 1
		for _, picture := range slices.Concat(a.Single, a.Grouped) {
			if name := files[picture.ID].Target; b.part(name) != nil {
				pictures[row] = append(pictures[row], b.picture(path.Ext(name), b.part(name)))
			}
		}
	}
	return pictures, nil
}

// row returns the row that the picture is in: the one where it starts, unless it only strays into that from the next.
func (a anchor) row(height func(row int) float64) int {
	top := max(0, a.From.Row)
	first, second := height(top)-a.From.Offset, height(top+1)
	switch {
	case a.To == nil:
		second = min(second, a.Size.Height-first)
	case a.To.Row <= top:
		second = 0
	case a.To.Row == top+1:
		second = min(second, a.To.Offset)
	}
	if first < second && first < height(top)/2 {
		return top + 1
	}
	return top
}

package grid

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/net/html/charset"
)

const (
	maxUnzippedBytes = 300 << 20
	maxParts         = 30_000
	maxElements      = 3_000_000
	maxMerged        = 10_000
	maxValuesInRow   = 500
	maxStringBytes   = 128 << 10 // Excel's 32,767 characters, at four bytes each.
)

// weigh refuses a workbook that is damaged, or small on disk and huge in memory, before excelize opens it.
func weigh(content []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return broken()
	}
	var unzipped uint64
	for _, part := range archive.File { // Package zip holds each part to the size that it declares.
		if unzipped += min(part.UncompressedSize64, maxUnzippedBytes+1); unzipped > maxUnzippedBytes || len(archive.File) > maxParts {
			return tooMuchContent()
		}
		if strings.HasSuffix(part.Name, ".xml") && part.UncompressedSize64 > maxTextBytes {
			return tooMuchContent()
		}
	}
	var total weight
	for _, part := range archive.File {
		if err := total.addPart(part); err != nil {
			return err
		}
	}
	return nil
}

// weight counts what excelize would allocate. It fills every gap before a sheet's last row and a row's last cell,
// and copies a shared string into each cell that names it.
type weight struct {
	xmlBytes                int64
	elements, cells, merged int

	// These follow the part that is being read.
	lastRow, lastColumn, values int
	stringStart                 int64
}

// addPart reads any part as XML, since a sheet may have any name. A picture soon fails as such, and weighs next to nothing.
func (w *weight) addPart(part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return broken()
	}
	defer content.Close()
	decoder := xml.NewDecoder(io.LimitReader(content, maxTextBytes+1))
	decoder.CharsetReader = charset.NewReaderLabel
	w.lastRow, w.lastColumn = 0, 0
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		if err := w.addToken(decoder, token); err != nil {
			return err
		}
	}
	if w.xmlBytes += decoder.InputOffset(); w.xmlBytes > maxTextBytes {
		return tooMuchContent()
	}
	if _, err := io.Copy(io.Discard, io.LimitReader(content, maxUnzippedBytes+1)); err != nil { // Excelize ignores a wrong checksum.
		return broken()
	}
	return nil
}

// Excelize evaluates a picture's formula, so it must be the plain one that WPS writes.
var pictureFormula = regexp.MustCompile(`^=?(_xlfn\.)?DISPIMG\("[^"]*"(, ?\d)?\)$`)

func (w *weight) addToken(decoder *xml.Decoder, token xml.Token) error {
	if end, ok := token.(xml.EndElement); ok && end.Name.Local == "si" && decoder.InputOffset()-w.stringStart > maxStringBytes {
		return tooMuchContent()
	}
	start, ok := token.(xml.StartElement)
	if !ok {
		return nil
	}
	switch w.elements++; start.Name.Local {
	case "row":
		number, _ := strconv.Atoi(attribute(start, "r"))
		w.reach(&w.lastRow, min(number, excelize.TotalRows))
		w.lastColumn, w.values = 0, 0
	case "c":
		column, row, _ := excelize.CellNameToCoordinates(attribute(start, "r"))
		w.reach(&w.lastColumn, column)
		if row > w.lastRow {
			w.reach(&w.lastRow, row)
		}
	case "v":
		w.values++
	case "si":
		w.stringStart = decoder.InputOffset()
	case "mergeCell":
		w.addArea(attribute(start, "ref"))
		w.merged++
	case "hyperlink":
		w.addArea(attribute(start, "ref"))
	case "f":
		var formula string
		if decoder.DecodeElement(&formula, &start) != nil || strings.Contains(formula, "DISPIMG") && !pictureFormula.MatchString(formula) {
			return broken()
		}
	}
	if w.elements > maxElements || w.cells > maxCells || w.merged > maxMerged || w.values > maxValuesInRow && w.lastColumn > 0 {
		return tooMuchContent()
	}
	return nil
}

// reach moves on to the next row or column, or to a later one, and counts those in between.
func (w *weight) reach(last *int, next int) {
	step := max(1, next-*last)
	*last += step
	w.cells += step
}

func (w *weight) addArea(area string) {
	_, top, right, bottom := corners(area)
	w.cells += right * (bottom - top + 1)
}

func attribute(element xml.StartElement, name string) (value string) {
	for _, attr := range element.Attr {
		if attr.Name.Local == name {
			value = attr.Value
		}
	}
	return value
}

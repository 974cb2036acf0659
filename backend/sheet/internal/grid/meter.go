package grid

import (
	"archive/zip"
	"encoding/xml"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/net/html/charset"
)

// meter counts what excelize would allocate for a workbook's XML. Its own limits count only bytes, but it fills
// every gap before a worksheet's last row and a row's last cell, and copies a shared string into each cell.
type meter struct {
	xmlBytes uint64
	elements int
	merges   int

	partMeter
}

// partMeter follows the part that is being read.
type partMeter struct {
	depth       int
	lastRow     int
	lastColumn  int
	valuesInRow int
	stringStart int64
	relations   map[string]bool
}

// copyPart counts a part as it copies it. What follows a mistake in its XML is left out.
func (m *meter) copyPart(w io.Writer, part *zip.File) error {
	m.xmlBytes += part.UncompressedSize64
	if m.xmlBytes > maxXMLBytes {
		return tooLargeUnpacked()
	}
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	m.partMeter = partMeter{relations: map[string]bool{}}
	limited := &io.LimitedReader{R: io.TeeReader(content, w)}
	decoder := xml.NewDecoder(limited)
	decoder.CharsetReader = charset.NewReaderLabel
	for {
		limited.N = maxTokenBytes
		token, err := decoder.Token()
		if limited.N == 0 {
			return tooLargeUnpacked()
		}
		if err != nil {
			break
		}
		if err := m.addToken(decoder, token); err != nil {
			return err
		}
	}
	// Read on to the checksum, which excelize ignores.
	_, err = io.Copy(io.Discard, content) //nolint:gosec // A part cannot exceed its declared size, which has been checked.
	return err
}

func (m *meter) addToken(decoder *xml.Decoder, token xml.Token) error {
	switch token := token.(type) {
	case xml.StartElement:
		m.depth++
		if err := m.addElement(decoder, token); err != nil {
			return err
		}
	case xml.EndElement:
		m.depth--
		if token.Name.Local == "si" && decoder.InputOffset()-m.stringStart > maxStringBytes {
			return tooLargeUnpacked()
		}
	}
	crowdedRow := m.valuesInRow > maxValuesInRow && m.lastColumn > 0
	if m.elements > maxElements || m.merges > maxMerges || m.depth > maxDepth || crowdedRow {
		return tooLargeUnpacked()
	}
	return nil
}

// Excelize evaluates a picture's formula, so it must be the plain one that WPS writes.
var pictureFormula = regexp.MustCompile(`^=?(_xlfn\.)?DISPIMG\("[^"]*"(, ?\d)?\)$`)

func (m *meter) addElement(decoder *xml.Decoder, element xml.StartElement) error {
	const usualAttributes = 32
	m.elements += max(0, len(element.Attr)-usualAttributes)
	switch element.Name.Local {
	case "row":
		number, _ := strconv.Atoi(attribute(element, "r")) // Without a number it is the next row.
		m.addRow(number)
		return nil
	case "c":
		m.addCell(attribute(element, "r"))
		return nil
	case "v":
		m.valuesInRow++
		return nil
	case "t": // Like a value, a text is part of the element around it.
		return nil
	case "si":
		m.stringStart = decoder.InputOffset()
	case "mergeCell":
		m.merges++
		m.elements += parseArea(attribute(element, "ref")).height()
	case "hyperlink":
		linked := parseArea(attribute(element, "ref"))
		m.elements += linked.height() * linked.width()
	case "numFmt":
		format := attribute(element, "formatCode")
		if len(format) > maxFormatBytes || strings.Count(format, "@") > 2 { // Each @ repeats a cell's text.
			return tooLargeUnpacked()
		}
	case "Relationship":
		id := attribute(element, "Id")
		if m.relations[id] { // Excelize would list a picture once for each.
			return damaged()
		}
		m.relations[id] = true
	case "f":
		m.depth--
		var formula string
		if err := decoder.DecodeElement(&formula, &element); err != nil {
			return err
		}
		if strings.Contains(formula, "DISPIMG") && !pictureFormula.MatchString(formula) {
			return damaged()
		}
	}
	m.elements++
	return nil
}

func (m *meter) addRow(number int) {
	if number == 0 || number > m.lastRow { // Excelize reads a row that is out of order as more of the last one.
		m.valuesInRow = 0
	}
	m.lastColumn = 0
	m.advance(&m.lastRow, min(number, excelize.TotalRows))
}

func (m *meter) addCell(name string) {
	column, row, _ := excelize.CellNameToCoordinates(name) // Without a name it is the next cell.
	m.advance(&m.lastColumn, column)
	if row > m.lastRow {
		m.advance(&m.lastRow, row)
	}
}

// advance moves on to the next row or column, or to a later one, and counts those in between.
func (m *meter) advance(last *int, next int) {
	step := max(1, next-*last)
	*last += step
	m.elements += step
}

func attribute(element xml.StartElement, name string) (value string) {
	for _, attr := range element.Attr {
		if attr.Name.Local == name {
			value = attr.Value
		}
	}
	return value
}

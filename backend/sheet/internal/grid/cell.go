package grid

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// days1904 is how much later the calendar of an old Mac workbook starts.
const days1904 = 1462

// Day returns a cell of a date column as it is stored and not as it is displayed, which may hide the year.
// A number then counts days as Excel does on Windows.
func (s Sheet) Day(row Row, column int) string {
	stored := s.ask(row, column, func(cell string) (string, error) {
		return s.book.GetCellValue(s.tab, cell, excelize.Options{RawCellValue: true})
	})
	days, err := strconv.ParseFloat(stored, 64)
	if err != nil {
		return row.Cell(column)
	}
	if s.book.from1904 && days < 100_000 { // A larger number is a date typed as 20270120.
		days += days1904
	}
	return strconv.FormatFloat(days, 'f', -1, 64)
}

var linkFormula = regexp.MustCompile(`(?i)^=?HYPERLINK\(\s*"([^"]+)"\s*[,)]`)

// Link returns the address that a cell leads to when it is clicked, or "".
func (s Sheet) Link(row Row, column int) string {
	return s.ask(row, column, func(cell string) (string, error) {
		if address := s.links[cell]; address != "" {
			return address, nil
		}
		formula, err := s.book.GetCellFormula(s.tab, cell)
		if parts := linkFormula.FindStringSubmatch(formula); parts != nil {
			return parts[1], nil
		}
		return "", err
	})
}

// links returns by cell the addresses in a sheet's list of links. Excelize would search that list anew for each cell.
func (b *workbook) links(part string) (map[string]string, error) {
	var sheet struct {
		Links []struct {
			Area string `xml:"ref,attr"`
			ID   string `xml:"id,attr"`
		} `xml:"hyperlinks>hyperlink"`
	}
	if !bytes.Contains(b.part(part), []byte("hyperlink")) {
		return nil, nil
	}
	err := xml.Unmarshal(b.part(part), &sheet)
	links, targets := map[string]string{}, b.related(part)
	for _, link := range sheet.Links {
		left, top, right, bottom := corners(link.Area)
		for row := top; row <= bottom; row++ {
			for column := left; column <= right; column++ {
				links[ColumnName(column-1)+strconv.Itoa(row)] = targets[link.ID].Target
			}
		}
	}
	return links, err
}

// corners reads an area such as B2:C9, or one cell. What it cannot read counts as cell A1.
func corners(area string) (left, top, right, bottom int) {
	first, last, _ := strings.Cut(area, ":")
	x1, y1, _ := excelize.CellNameToCoordinates(first)
	x2, y2, _ := excelize.CellNameToCoordinates(cmp.Or(last, first))
	return max(min(x1, x2), 1), max(min(y1, y2), 1), max(x1, x2, 1), max(y1, y2, 1)
}

// ask returns what a workbook knows about a cell besides its text. A CSV file knows nothing.
func (s Sheet) ask(row Row, column int, about func(cell string) (string, error)) (answer string) {
	if s.book == nil || row.Cell(column) == "" {
		return ""
	}
	_ = guarded(func() (err error) { // Without an answer, the cell's text stands.
		answer, err = about(ColumnName(column) + strconv.Itoa(row.Number))
		return err
	})
	return tidy(answer)
}

// ColumnName returns the letters of a column, counted from 0.
func ColumnName(column int) string {
	name, _ := excelize.ColumnNumberToName(column + 1) // Empty beyond Excel's last column.
	return name
}

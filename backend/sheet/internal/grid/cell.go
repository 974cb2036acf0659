package grid

import (
	"regexp"
	"strconv"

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
		if linked, address, err := s.book.GetCellHyperLink(s.tab, cell); linked || err != nil {
			return address, err
		}
		formula, err := s.book.GetCellFormula(s.tab, cell)
		if parts := linkFormula.FindStringSubmatch(formula); parts != nil {
			return parts[1], nil
		}
		return "", err
	})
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

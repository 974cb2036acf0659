package grid

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// days1904 is how much later the calendar of an old Mac workbook starts.
const days1904 = 1462

// Day returns a cell of a date column as it is stored and not as it is displayed, which may hide the year.
// A number then counts days as Excel does on Windows.
func (w Worksheet) Day(row Row, column int) string {
	stored := w.lookUp(row, column, func(cell string) (string, error) {
		return w.book.GetCellValue(w.rawName, cell, excelize.Options{RawCellValue: true})
	})
	days, err := strconv.ParseFloat(stored, 64)
	if err != nil {
		return row.Cell(column)
	}
	if w.book.from1904 && days < 100_000 { // A larger number is a date typed as 20270120.
		days += days1904
	}
	return strconv.FormatFloat(days, 'f', -1, 64)
}

// lookUp returns what a workbook knows about a cell besides its text. A CSV file knows nothing.
func (w Worksheet) lookUp(row Row, column int, about func(cell string) (string, error)) (answer string) {
	if w.book == nil || row.Cell(column) == "" {
		return ""
	}
	_ = guarded(func() (err error) { // Without an answer, the cell's text stands.
		answer, err = about(cellName(column, row.Number))
		return err
	})
	return tidy(answer)
}

// ColumnName returns the letters of a column.
func ColumnName(column int) string {
	name, _ := excelize.ColumnNumberToName(column + 1) // Empty beyond Excel's last column.
	return name
}

func cellName(column, row int) string { return ColumnName(column) + strconv.Itoa(row) }

// area is a block of cells. Its columns and rows count as those of a [Row] do.
type area struct{ left, top, right, bottom int }

func (a area) width() int  { return a.right - a.left + 1 }
func (a area) height() int { return a.bottom - a.top + 1 }

// parseArea reads an area such as B2:C9, or one cell. What it cannot read counts as cell A1.
func parseArea(name string) area {
	first, last, _ := strings.Cut(name, ":")
	x1, y1, _ := excelize.CellNameToCoordinates(first)
	x2, y2, _ := excelize.CellNameToCoordinates(cmp.Or(last, first))
	return area{
		left:   max(min(x1, x2), 1) - 1,
		top:    max(min(y1, y2), 1),
		right:  max(x1, x2, 1) - 1,
		bottom: max(y1, y2, 1),
	}
}

package sheet

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/width"

	"github.com/lingxi-zaowu/lingxi/backend/money"
)

// worksheet is one tab of an export. A cell is a string, an int, a bool, a sum, a day or a [time.Time].
type worksheet struct {
	name     string
	headings []string
	rows     [][]any
}

func (t *worksheet) add(cells ...any) { t.rows = append(t.rows, cells) }

// day is a date as YYYY-MM-DD, or "".
type day string

// styles holds the ids of a workbook's cell styles.
type styles struct{ heading, text, number, sum, day, moment int }

// writeWorkbook writes the first worksheet, and those of the others that have rows.
func writeWorkbook(w io.Writer, worksheets ...worksheet) (err error) {
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	look, err := addStyles(book)
	if err != nil {
		return err
	}
	if err := book.SetSheetName(book.GetSheetName(0), worksheets[0].name); err != nil {
		return err
	}
	for i, t := range worksheets {
		if i > 0 && len(t.rows) == 0 {
			continue
		}
		if err := t.write(book, look); err != nil {
			return fmt.Errorf("write the worksheet %s: %w", t.name, err)
		}
	}
	return book.Write(w)
}

func addStyles(book *excelize.File) (s styles, err error) {
	add := func(format string, bold bool) int {
		id, failure := book.NewStyle(&excelize.Style{
			CustomNumFmt: &format,
			Font:         &excelize.Font{Bold: bold, Size: 11},
			Alignment:    &excelize.Alignment{Vertical: "top", WrapText: true},
		})
		err = errors.Join(err, failure)
		return id
	}
	// The format @ keeps a text from becoming a formula even when someone edits its cell.
	s = styles{
		heading: add("@", true),
		text:    add("@", false),
		number:  add("0", false),
		sum:     add("#,##0.00", false),
		day:     add("yyyy-mm-dd", false),
		moment:  add("yyyy-mm-dd hh:mm", false),
	}
	return s, err
}

func (t worksheet) write(book *excelize.File, look styles) error {
	if _, err := book.NewSheet(t.name); err != nil {
		return err
	}
	stream, err := book.NewStreamWriter(t.name)
	if err != nil {
		return err
	}
	frozenHeadings := &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}
	if err := stream.SetPanes(frozenHeadings); err != nil {
		return err
	}
	headings := make([]any, len(t.headings))
	for i, heading := range t.headings {
		headings[i] = excelize.Cell{StyleID: look.heading, Value: heading}
		if err := stream.SetColWidth(i+1, i+1, t.width(i)); err != nil {
			return err
		}
	}
	if err := stream.SetRow("A1", headings); err != nil {
		return err
	}
	for i, row := range t.rows {
		cells := make([]any, len(row))
		for j, value := range row {
			cells[j] = look.cell(value)
		}
		if err := stream.SetRow(fmt.Sprint("A", i+2), cells); err != nil {
			return err
		}
	}
	return stream.Flush()
}

// cell stores all that is not a number or a date as a string, which no spreadsheet program evaluates.
func (s styles) cell(value any) any {
	switch v := value.(type) {
	case int:
		return excelize.Cell{StyleID: s.number, Value: v}
	case money.Yuan: // A number, so that a column can be added up. A float holds its fourteen digits.
		if v == "" {
			return excelize.Cell{}
		}
		return excelize.Cell{StyleID: s.sum, Value: v.Float()}
	case bool:
		if !v {
			return nil
		}
		value = "是"
	case day:
		date, err := time.Parse(time.DateOnly, string(v))
		if err == nil {
			return excelize.Cell{StyleID: s.day, Value: date}
		}
	case time.Time:
		if !v.IsZero() {
			return excelize.Cell{StyleID: s.moment, Value: v}
		}
		return nil
	}
	if value == "" || value == day("") {
		return nil
	}
	return excelize.Cell{StyleID: s.text, Value: fmt.Sprint(value)}
}

// width fits a column to its longest cell, within reason. A Chinese character is as wide as two digits.
func (t worksheet) width(column int) float64 {
	const (
		margin = 2
		widest = 50
	)
	longest := columnsOf(t.headings[column])
	for _, row := range t.rows {
		value := row[column]
		if moment, ok := value.(time.Time); ok {
			value = moment.Format(time.DateTime)
		}
		longest = max(longest, columnsOf(fmt.Sprint(value)))
	}
	return float64(min(longest+margin, widest))
}

func columnsOf(text string) (columns int) {
	for _, r := range text {
		columns++
		if width.LookupRune(r).Kind() == width.EastAsianWide {
			columns++
		}
	}
	return columns
}

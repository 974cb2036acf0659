// Package grid reads an xlsx or CSV file into rows of text and pictures. It knows nothing of what they mean.
package grid

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// Worksheet is one tab of a workbook, or all of a CSV file.
type Worksheet struct {
	// Name is empty for a CSV file.
	Name string
	// Rows leaves out the empty ones and all that is hidden.
	Rows []Row

	// Hidden marks a worksheet that is hidden as a whole, and was not read.
	Hidden bool
	// HiddenRows and HiddenColumns list, in order, the numbers and the letters of those that hold anything.
	HiddenRows    []int
	HiddenColumns []string

	book    *workbook
	rawName string // Name, as the workbook spells it.
	links   map[string]string
}

// Row is one line of a worksheet.
type Row struct {
	// Number counts from 1, as a spreadsheet program shows it. Columns count from 0.
	Number int
	// Cells holds the text as it is displayed. A cell that is merged downwards is repeated in each of its rows.
	Cells    []string
	Pictures []Picture

	merges []merge
}

// merge is the part of a merged cell that lies in one row.
type merge struct {
	left, right int
	fromAbove   bool
}

// Cell returns the text of a column.
func (r Row) Cell(column int) string {
	if column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Continues reports whether a column's cell is merged with the one above it.
func (r Row) Continues(column int) bool {
	return slices.ContainsFunc(r.merges, func(m merge) bool { return m.left == column && m.fromAbove })
}

// Reach returns the last column that a column's cell covers.
func (r Row) Reach(column int) int {
	for _, m := range r.merges {
		if m.left == column {
			return m.right
		}
	}
	return column
}

func (r Row) empty() bool {
	return len(r.Pictures) == 0 && !slices.ContainsFunc(r.Cells, func(cell string) bool { return cell != "" })
}

// Read returns the worksheets of a file, which must stay open for as long as their pictures are needed.
// Its content tells its format, whatever it is called.
// Of the separators that a CSV file may have, the one wins that makes a row which rateHeadings rates highest.
func Read(file *io.SectionReader, rateHeadings func(cells []string) int) ([]Worksheet, error) {
	if file.Size() > MaxFileBytes {
		return nil, TooLarge()
	}
	magic := make([]byte, 4)
	_, _ = file.ReadAt(magic, 0) // A shorter file is no workbook.
	if string(magic) == "PK\x03\x04" {
		return readWorkbook(file)
	}
	content := make([]byte, min(file.Size(), MaxTextBytes))
	if _, err := io.ReadFull(file, content); err != nil {
		return nil, err
	}
	if string(magic) == "\xD0\xCF\x11\xE0" {
		return nil, explainCompoundFile(content)
	}
	if file.Size() > MaxTextBytes {
		return nil, TooMuchText()
	}
	rows, err := readCSV(content, rateHeadings)
	return []Worksheet{{Rows: rows}}, err
}

// explainCompoundFile tells apart the two things that come in Office's old container.
func explainCompoundFile(content []byte) error {
	const encrypted = "E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00a\x00c\x00k\x00a\x00g\x00e\x00"
	if bytes.Contains(content, []byte(encrypted)) {
		return action.Invalid("表格有密码，读不了。请在 Excel 或 WPS 里取消密码，另存一份再导入。")
	}
	return action.Invalid("这是旧版的 .xls 或 .et 文件，读不了。请在 Excel 或 WPS 里另存为 .xlsx 再导入。")
}

// tidy removes what nobody sees in a cell, so that text which looks the same is the same.
func tidy(cell string) string {
	cell = strings.Map(func(r rune) rune {
		switch {
		case r == '\u00A0':
			return ' '
		case r == '\u200B', r == '\uFEFF', unicode.IsControl(r) && r != '\n' && r != '\t':
			return -1
		}
		return r
	}, cell)
	if strings.HasPrefix(cell, "=DISPIMG(") { // It stands in for a picture in WPS.
		return ""
	}
	return norm.NFC.String(strings.TrimSpace(cell))
}

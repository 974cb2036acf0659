package grid

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// workbook is an open xlsx file. All of it is in memory, so it needs no closing.
type workbook struct {
	*excelize.File

	from1904 bool
	hashes   map[*byte]string
	// rowCount and textBytes count what has been read, over all sheets.
	rowCount, textBytes int
}

func broken() error {
	return action.Invalid("表格已损坏，或不是 xlsx 文件。请用 Excel 或 WPS 打开，另存为 .xlsx 再导入。")
}

// guarded turns any failure of excelize into a refusal. It panics on some malformed files.
func guarded(read func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
		if _, explained := errors.AsType[*action.Error](err); err != nil && !explained {
			err = broken()
		}
	}()
	return read()
}

func readWorkbook(content []byte) (sheets []Sheet, err error) {
	if err := weigh(content); err != nil {
		return nil, err
	}
	err = guarded(func() error {
		file, err := excelize.OpenReader(bytes.NewReader(content), excelize.Options{
			UnzipSizeLimit: maxUnzippedBytes, UnzipXMLSizeLimit: maxUnzippedBytes, CultureInfo: excelize.CultureNameZhCN,
		})
		if err != nil {
			return err
		}
		sheets, err = (&workbook{File: file, hashes: map[*byte]string{}}).sheets()
		return err
	})
	return sheets, err
}

func (b *workbook) sheets() (sheets []Sheet, err error) {
	properties, err := b.GetWorkbookProps()
	if err != nil || len(b.GetSheetList()) == 0 {
		return nil, broken()
	}
	b.from1904 = properties.Date1904 != nil && *properties.Date1904
	parts := b.related(b.relatedByType("", "/officeDocument"))
	for _, entry := range b.WorkBook.Sheets.Sheet {
		part := parts[entry.ID]
		if entry.State != "" && entry.State != "visible" || !strings.HasSuffix(part.Type, "/worksheet") {
			continue
		}
		sheet, err := b.sheet(entry.Name, part.Target)
		if err != nil {
			return nil, err
		}
		sheets = append(sheets, sheet)
	}
	return sheets, nil
}

func (b *workbook) sheet(name, part string) (Sheet, error) {
	rows, err := b.texts(name)
	if err != nil {
		return Sheet{}, err
	}
	pictures, err := b.pictures(name, part)
	if err != nil {
		return Sheet{}, err
	}
	for number, inRow := range pictures {
		rows[number] = Row{Number: number, Cells: rows[number].Cells, Pictures: inRow}
	}
	if err := b.fillMerged(name, rows); err != nil {
		return Sheet{}, err
	}
	sheet := Sheet{Name: tidy(name), book: b, tab: name}
	if sheet.links, err = b.links(part); err != nil {
		return Sheet{}, err
	}
	for _, number := range slices.Sorted(maps.Keys(rows)) {
		sheet.Rows = append(sheet.Rows, rows[number])
	}
	return sheet, nil
}

// texts returns the rows that hold text, by number.
func (b *workbook) texts(sheet string) (map[int]Row, error) {
	lines, err := b.Rows(sheet)
	if err != nil {
		return nil, err
	}
	defer lines.Close()
	rows := map[int]Row{}
	for number := 1; lines.Next(); number++ {
		cells, err := lines.Columns()
		if err != nil {
			return nil, err
		}
		for i, cell := range cells {
			b.textBytes += len(cell)
			cells[i] = tidy(cell)
		}
		if row := (Row{Number: number, Cells: cells}); !row.empty() {
			rows[number] = row
			b.rowCount++
		}
		if b.rowCount > MaxRows+HeadingRows {
			return nil, TooManyRows()
		} else if b.textBytes > maxTextBytes {
			return nil, tooMuchContent()
		}
	}
	return rows, lines.Error()
}

// fillMerged gives the text of a cell that is merged downwards to each row that it spans.
func (b *workbook) fillMerged(sheet string, rows map[int]Row) error {
	merged, err := b.GetMergeCells(sheet, true)
	if err != nil {
		return err
	}
	for _, area := range merged {
		column, top, _, bottom := corners(area[0])
		text := rows[top].Cell(column - 1)
		for number := top + 1; number <= bottom && text != ""; number++ {
			if row, found := rows[number]; found {
				row.Cells = append(row.Cells, make([]string, max(0, column-len(row.Cells)))...)
				row.Cells[column-1], rows[number] = text, row
				b.textBytes += len(text)
			}
		}
	}
	if b.textBytes > maxTextBytes {
		return tooMuchContent()
	}
	return nil
}

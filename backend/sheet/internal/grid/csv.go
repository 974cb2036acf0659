package grid

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

const (
	separators = ",\t;|，；"
	// HeadingRows is how far down a sheet its headings may stand, not counting empty rows.
	HeadingRows = 30
)

func readCSV(content []byte, headings func([]string) int) (Sheet, error) {
	if len(content) > maxTextBytes {
		return Sheet{}, tooMuchContent()
	}
	text, err := decode(content)
	if err != nil {
		return Sheet{}, err
	}
	separator, best := ',', 0
	for _, candidate := range separators {
		if strings.Count(text, string(candidate)) > maxCells {
			return Sheet{}, tooMuchContent()
		}
		top, _ := split(text, candidate, HeadingRows) // A wrong separator may well fail; the rows before that still count.
		for _, row := range top {
			if rating := headings(row.Cells); rating > best {
				separator, best = candidate, rating
			}
		}
	}
	rows, err := split(text, separator, MaxRows+HeadingRows+1)
	if len(rows) > MaxRows+HeadingRows {
		return Sheet{}, TooManyRows()
	}
	return Sheet{Rows: rows}, err
}

// decode reads what a byte-order mark announces, or UTF-8, or else GBK, which Excel writes on a Chinese Windows.
func decode(content []byte) (string, error) {
	isUTF8, unmarked := utf8.Valid(content), simplifiedchinese.GB18030
	if isUTF8 {
		unmarked = unicode.UTF8
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), content)
	if err != nil || !isUTF8 && bytes.ContainsRune(text, utf8.RuneError) || !utf8.Valid(text) {
		return "", action.Invalid("这不是 xlsx 表格，也不是 UTF-8 或 GBK 编码的 CSV。请在 Excel 或 WPS 里另存为 .xlsx 再导入。")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), nil
}

// split returns the first rows that are not empty, up to limit.
func split(text string, separator rune, limit int) (rows []Row, err error) {
	reader, linesInCells := newReader(text, separator), 0
	for len(rows) < limit {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		var line int
		if fault, failed := errors.AsType[*csv.ParseError](err); failed {
			line = fault.StartLine
		} else {
			line, _ = reader.FieldPos(0)
		}
		if errors.Is(err, csv.ErrBareQuote) { // As in 5" tall. A whole file read this way would let an open quote swallow its rows.
			lenient := newReader(text[start:reader.InputOffset()], separator)
			lenient.LazyQuotes = true
			cells, err = lenient.Read()
		}
		row := Row{Number: line - linesInCells, Cells: cells}
		if err != nil {
			return rows, action.Invalid("第 %d 行的引号没有成对，分不清各列。请改正这一行，或另存为 .xlsx 再导入。", row.Number)
		}
		for i, cell := range cells {
			linesInCells += strings.Count(cell, "\n")
			cells[i] = tidy(cell)
		}
		if !row.empty() && !strings.HasPrefix(cells[0], "```") { // A table copied from a chat comes in a fence.
			rows = append(rows, row)
		}
	}
	return rows, nil
}

func newReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

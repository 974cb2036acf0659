package grid

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/wlynxg/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

const separators = ",\t;|，；"

func readCSV(content []byte, rateHeadings func([]string) int) ([]Row, error) {
	if len(content) == 0 {
		return nil, nil
	}
	text, err := decode(content)
	if err != nil {
		return nil, err
	}
	separator := ','
	best := 0
	for _, candidate := range separators {
		if strings.Count(text, string(candidate)) > maxCSVCells {
			return nil, tooLargeUnpacked()
		}
		top, _ := split(text, candidate, HeadingRows) // A wrong separator may fail; the rows before that still count.
		for _, row := range top {
			rating := rateHeadings(row.Cells)
			if rating > best {
				separator = candidate
				best = rating
			}
		}
	}
	rows, err := split(text, separator, MaxRows+HeadingRows+1)
	if len(rows) > MaxRows+HeadingRows {
		return nil, TooManyRows()
	}
	return rows, err
}

// encodings holds those that are read, by chardet's names. It calls GBK, which Chinese Excel writes, GB2312.
var encodings = map[string]encoding.Encoding{
	"US-ASCII":  unicode.UTF8,
	"UTF-8":     unicode.UTF8,
	"UTF-8-SIG": unicode.UTF8BOM,
	"UTF-16LE":  unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"UTF-16BE":  unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	"UTF-32LE":  utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
	"UTF-32BE":  utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
	"GB2312":    simplifiedchinese.GB18030,
}

// Chardet's table for UTF-8 wrongly rejects U+10000 to U+1FFFF, so it is shown four other bytes for each emoji.
var emoji = regexp.MustCompile(`[\x{10000}-\x{1FFFF}]`)

func decode(content []byte) (string, error) {
	unknown := action.Invalid("这不是 xlsx 表格，也不是 UTF-8 或 GBK 编码的 CSV，或是字太少，认不出编码。" +
		"请在 Excel 或 WPS 里另存为 .xlsx 再导入。")
	named, ok := encodings[chardet.Detect(emoji.ReplaceAllLiteral(content, []byte("éé"))).Charset]
	if !ok {
		return "", unknown
	}
	text, err := named.NewDecoder().Bytes(content)
	if err != nil || lostCharacters(content, text) {
		return "", unknown
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), nil
}

// lostCharacters reports whether a decoder met bytes that it could not read. It writes U+FFFD for those.
func lostCharacters(content, text []byte) bool {
	mark := []byte(string(utf8.RuneError))
	return bytes.Count(text, mark) > bytes.Count(content, mark)
}

// split returns the first rows that are not empty, up to limit.
func split(text string, separator rune, limit int) ([]Row, error) {
	reader := newReader(text, separator)
	var rows []Row
	linesInCells := 0
	for len(rows) < limit {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		var line int
		if parseErr, ok := errors.AsType[*csv.ParseError](err); ok {
			line = parseErr.StartLine
		} else {
			line, _ = reader.FieldPos(0)
		}
		// As in 5" tall. A whole file read this way would let an open quote swallow its rows.
		if errors.Is(err, csv.ErrBareQuote) {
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
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}

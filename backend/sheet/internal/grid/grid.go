// Package grid reads an xlsx or CSV file into rows of text and pictures. It knows nothing of what they mean.
package grid

import (
	"bytes"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// Limits on a file.
const (
	MaxBytes = 200 << 20
	MaxRows  = 20_000

	maxTextBytes = 64 << 20
	maxCells     = 2_000_000
)

// Sheet is one table of a file.
type Sheet struct {
	// Name is empty for a CSV file.
	Name string
	// Rows leaves out the empty ones.
	Rows []Row

	book  *workbook
	tab   string // Name, as the workbook spells it.
	links map[string]string
}

// Row is one line of a sheet.
type Row struct {
	// Number counts from 1, as a spreadsheet program shows it.
	Number int
	// Cells holds the text as it is displayed.
	Cells    []string
	Pictures []Picture
}

// Picture is a picture in a row, as the file stores it.
type Picture struct {
	// Suffix is that of its name, such as ".png".
	Suffix  string
	Content []byte
	// Hash identifies the content.
	Hash string
}

// Cell returns the text of a column, counted from 0.
func (r Row) Cell(column int) string {
	if column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

func (r Row) empty() bool { return len(r.Pictures) == 0 && strings.Join(r.Cells, "") == "" }

// Read returns the visible sheets of a file. Its content tells its format, whatever it is called.
// Of the separators that a CSV file may have, the one wins that makes a row which headings rates highest.
func Read(content []byte, headings func(cells []string) int) ([]Sheet, error) {
	switch {
	case len(content) > MaxBytes:
		return nil, TooLarge()
	case bytes.HasPrefix(content, []byte("PK\x03\x04")):
		return readWorkbook(content)
	case bytes.HasPrefix(content, []byte("\xD0\xCF\x11\xE0")):
		return nil, explainCompoundFile(content)
	}
	sheet, err := readCSV(content, headings)
	return []Sheet{sheet}, err
}

// TooLarge is the refusal of a file of more than [MaxBytes].
func TooLarge() error {
	return action.Errorf(action.CodeTooLarge, "表格超过 %d MB。请压缩里面的图片，或拆成几个文件分别导入。", MaxBytes>>20)
}

// TooManyRows is the refusal of a file of more than [MaxRows].
func TooManyRows() error {
	return action.Errorf(action.CodeTooLarge, "表格超过 %d 行。请拆成几个文件分别导入。", MaxRows)
}

func tooMuchContent() error {
	return action.Errorf(action.CodeTooLarge, "表格展开后太大，没有读取。请把有内容的行和列复制到一个新表格，或拆成几个文件再导入。")
}

// explainCompoundFile tells apart the two things that come in Office's old container.
func explainCompoundFile(content []byte) error {
	if bytes.Contains(content, []byte("E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00a\x00c\x00k\x00a\x00g\x00e\x00")) {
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
	// These stand in for a picture, in WPS and in Excel.
	if strings.HasPrefix(cell, "=DISPIMG(") || cell == "#VALUE!" {
		return ""
	}
	return norm.NFC.String(strings.TrimSpace(cell))
}

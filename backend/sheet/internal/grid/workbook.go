package grid

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// workbook is an open xlsx file. Excelize has all of its XML in memory, so it needs no closing.
type workbook struct {
	*excelize.File

	from1904 bool
	// files holds by name the parts that are no XML, and hashes those of the pictures that have been met.
	files  map[string]*zip.File
	hashes map[string]string

	// These count what has been read, over all worksheets.
	rowCount     int
	pictureCount int
	textBytes    int
}

func damaged() error {
	return action.Invalid("表格已损坏，或不是 xlsx 文件。请用 Excel 或 WPS 打开，另存为 .xlsx 再导入。")
}

// guarded turns any failure to read a workbook into a refusal. Excelize panics on some malformed files.
func guarded(read func() error) (err error) {
	defer func() {
		cause := recover()
		if cause != nil {
			err = fmt.Errorf("%v", cause)
		}
		if _, ok := errors.AsType[*action.Error](err); err != nil && !ok {
			err = damaged()
		}
	}()
	return read()
}

func readWorkbook(file *io.SectionReader) (worksheets []Worksheet, err error) {
	err = guarded(func() error {
		book, err := openWorkbook(file)
		if err != nil {
			return err
		}
		worksheets, err = book.worksheets()
		return err
	})
	return worksheets, err
}

func openWorkbook(file *io.SectionReader) (*workbook, error) {
	parts, err := unpack(file)
	if err != nil {
		return nil, err
	}
	book := &workbook{files: parts.files, hashes: map[string]string{}}
	book.File, err = excelize.OpenReader(&parts.slim, excelize.Options{
		UnzipSizeLimit:    maxUnzippedBytes,
		UnzipXMLSizeLimit: maxUnzippedBytes,
		CultureInfo:       excelize.CultureNameZhCN,
	})
	if err != nil {
		return nil, err
	}
	properties, err := book.GetWorkbookProps()
	if err != nil || len(book.GetSheetList()) == 0 {
		return nil, damaged()
	}
	book.from1904 = properties.Date1904 != nil && *properties.Date1904
	return book, nil
}

func (b *workbook) worksheets() ([]Worksheet, error) {
	var worksheets []Worksheet
	parts := b.related(b.relatedByType("", "/officeDocument"))
	done := map[string]bool{}
	for _, entry := range b.WorkBook.Sheets.Sheet {
		part := parts[entry.ID]
		if !strings.HasSuffix(part.Type, "/worksheet") || done[part.Target] {
			continue
		}
		done[part.Target] = true
		switch entry.State {
		case "hidden":
			worksheets = append(worksheets, Worksheet{Name: tidy(entry.Name), Hidden: true})
		case "veryHidden": // A program's own, which no menu shows.
		default:
			worksheet, err := b.worksheet(entry.Name, part.Target)
			if err != nil {
				return nil, err
			}
			worksheets = append(worksheets, worksheet)
		}
	}
	return worksheets, nil
}

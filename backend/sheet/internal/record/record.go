// Package record finds inspirations, factories and projects in a spreadsheet, by the headings of its columns.
package record

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/grid"
)

// Kind is what a table lists.
type Kind string

// The kinds.
const (
	Inspirations Kind = "inspirations"
	Factories    Kind = "factories"
	Projects     Kind = "projects"
)

func allKinds() []Kind { return []Kind{Inspirations, Factories, Projects} }

var kindLabels = map[Kind]string{Inspirations: "灵感", Factories: "工厂", Projects: "项目"}

// Label is the kind's Chinese name, or "" if it is no kind.
func (k Kind) Label() string { return kindLabels[k] }

// Spreadsheet is what a file holds.
type Spreadsheet struct {
	Tables []Table
	// Notes says what was left out.
	Notes []string
}

// Table is a worksheet whose headings are known.
type Table struct {
	Worksheet string
	Kind      Kind
	// Columns lists the headings that were read, and Ignored those of the other columns that hold anything.
	Columns []string
	Ignored []string
	Records []Record
}

// Record is one row, or the rows that one name is merged over.
type Record struct {
	// Place names the row for a person, as in "第 3 行".
	Place string
	// Values holds the fields that are not empty. A date is YYYY-MM-DD, a stage is a [flow.Stage],
	// a link is a web address, tags stand one on a line, and Private is "true".
	Values   map[Field]string
	Pictures []grid.Picture
}

// Read returns the tables of a file, or a refusal that names each row that cannot be read for certain.
// With no kind, each table's headings decide, and then its name or the file's.
// The file must stay open for as long as the pictures are needed.
func Read(name string, file *io.SectionReader, kind Kind) (Spreadsheet, error) {
	worksheets, err := grid.Read(file, rateHeadings)
	if err != nil {
		return Spreadsheet{}, err
	}
	var r reader
	for _, worksheet := range worksheets {
		r.noteHidden(worksheet)
	}
	hidden := strings.Join(r.Notes[:min(len(r.Notes), 3)], "") // It may be why nothing is found.
	worksheets = slices.DeleteFunc(worksheets, func(w grid.Worksheet) bool { return len(w.Rows) == 0 })
	if len(worksheets) == 0 {
		return Spreadsheet{}, action.Invalid("表格是空的。请确认选对了文件。%s", hidden)
	}
	for _, worksheet := range worksheets {
		head, err := findHeader(worksheet, name, kind)
		if err != nil {
			return Spreadsheet{}, err
		}
		if head.kind == "" {
			r.note("工作表「%s」里没有认得的表头，没有导入。", text.Clip(worksheet.Name, 31))
			continue
		}
		table := &tableReader{reader: &r, Worksheet: worksheet, header: head}
		if len(worksheets) > 1 {
			table.prefix = quote(worksheet.Name)
		}
		if err := table.read(); err != nil {
			return Spreadsheet{}, err
		}
	}
	return r.finish(hidden)
}

// reader gathers a spreadsheet, and what is wrong with it.
type reader struct {
	Spreadsheet

	problems Problems
	// textBytes counts the values, which can be more than the file holds: 同上 repeats a cell.
	textBytes int
}

func (r *reader) note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}

// noteHidden names hidden columns by their letters, since even a heading may be what was hidden.
func (r *reader) noteHidden(worksheet grid.Worksheet) {
	name := "工作表" + quote(worksheet.Name)
	if worksheet.Hidden {
		r.note("%s是隐藏的，没有导入。", name)
	}
	if len(worksheet.HiddenColumns) > 0 {
		r.note("%s里隐藏的 %s 列没有导入。", name, firstFew(worksheet.HiddenColumns))
	}
	var numbers []string
	for _, number := range worksheet.HiddenRows {
		numbers = append(numbers, strconv.Itoa(number))
	}
	if len(numbers) > 0 {
		r.note("%s里隐藏或被筛选掉的第 %s 行没有导入。", name, firstFew(numbers))
	}
}

func firstFew(names []string) string {
	const listed = 10
	if len(names) <= listed {
		return strings.Join(names, "、")
	}
	return fmt.Sprintf("%s 等 %d", strings.Join(names[:listed], "、"), len(names))
}

func (r *reader) finish(hidden string) (Spreadsheet, error) {
	if len(r.Tables) == 0 {
		return Spreadsheet{}, action.Invalid("没有找到认得的表头。请在数据上方加一行表头：灵感用「标题、备注、链接、标签」，"+
			"工厂用「工厂、联系人、电话、地址」，项目用「项目名、阶段、负责人、工厂、交期」。%s", hidden)
	}
	if err := r.problems.Err(); err != nil {
		return Spreadsheet{}, err
	}
	records := 0
	for _, table := range r.Tables {
		records += len(table.Records)
	}
	if records == 0 {
		return Spreadsheet{}, action.Invalid("表头下面没有内容。请确认选对了文件。%s", hidden)
	}
	if records > grid.MaxRows {
		return Spreadsheet{}, grid.TooManyRows()
	}
	return r.Spreadsheet, nil
}

func quote(cell string) string { return "「" + text.Clip(cell, 30) + "」" }

// Package record finds inspirations, factories and projects in a spreadsheet, by the headings of its columns. It does no I/O.
package record

import (
	"fmt"
	"slices"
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

// allKinds lists every kind.
func allKinds() []Kind { return []Kind{Inspirations, Factories, Projects} }

// Label is the kind's Chinese name, or "" if it is no kind.
func (k Kind) Label() string {
	return map[Kind]string{Inspirations: "灵感", Factories: "工厂", Projects: "项目"}[k]
}

// Book is what a file holds.
type Book struct {
	Tables []Table
	// Notes says what was left out.
	Notes []string
}

// Table is a sheet whose headings are known.
type Table struct {
	Sheet string
	Kind  Kind
	// Columns lists the headings that were read, and Ignored those of the other columns that hold anything.
	Columns, Ignored []string
	Records          []Record
}

// Record is one row.
type Record struct {
	// Place names the row for a person, as in "第 3 行".
	Place string
	// Values holds the fields that are not empty. A date is YYYY-MM-DD, a stage is a [flow.Stage], a link is a web address,
	// tags stand one on a line, and Private is "true".
	Values   map[Field]string
	Pictures []grid.Picture
}

// Read returns the tables of a file, or a refusal that names each row that cannot be read for certain.
// With no kind, each table's headings decide, and then its name or the file's.
func Read(name string, content []byte, kind Kind) (Book, error) {
	sheets, err := grid.Read(content, rateHeadings)
	if err != nil {
		return Book{}, err
	}
	var r reader
	sheets = slices.DeleteFunc(sheets, func(s grid.Sheet) bool { return len(s.Rows) == 0 })
	if len(sheets) == 0 {
		return Book{}, action.Invalid("表格是空的。请确认选对了文件。")
	}
	for _, sheet := range sheets {
		head, err := findHeader(sheet, name, kind)
		switch {
		case err != nil:
			return Book{}, err
		case head.kind == "":
			r.note("工作表「%s」里没有认得的表头，没有导入。", sheet.Name)
			continue
		case len(sheets) > 1:
			r.prefix = "「" + sheet.Name + "」"
		}
		r.readTable(sheet, head)
	}
	return r.finish()
}

// reader gathers a book, and what is wrong with it.
type reader struct {
	Book

	problems Problems
	// prefix names the sheet that is being read, when there are several.
	prefix string
}

func (r *reader) note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}

func (r *reader) place(row grid.Row) string { return fmt.Sprintf("%s第 %d 行", r.prefix, row.Number) }

func (r *reader) finish() (Book, error) {
	rows := 0
	for _, table := range r.Tables {
		rows += len(table.Records)
	}
	switch {
	case len(r.Tables) == 0:
		return Book{}, action.Invalid("没有找到认得的表头。请在数据上方加一行表头：灵感用「标题、备注、链接、标签」，" +
			"工厂用「工厂、联系人、电话、地址」，项目用「项目名、阶段、负责人、工厂、交期」。")
	case len(r.problems) > 0:
		return Book{}, r.problems.Err()
	case rows == 0:
		return Book{}, action.Invalid("表头下面没有内容。请确认选对了文件。")
	case rows > grid.MaxRows:
		return Book{}, grid.TooManyRows()
	}
	return r.Book, nil
}

// Problems collects what is wrong with rows, so that one refusal names them all.
type Problems []string

// Add notes what is wrong at a place, and how to put it right.
func (p *Problems) Add(place, format string, args ...any) {
	*p = append(*p, place+"："+fmt.Sprintf(format, args...))
}

// Err returns the refusal, or nil if nothing is wrong.
func (p Problems) Err() error {
	const listed = 10
	if len(p) == 0 {
		return nil
	}
	message := fmt.Sprintf("表格里有 %d 处要先改正，这次什么都没有导入。\n", len(p)) + strings.Join(p[:min(len(p), listed)], "\n")
	if len(p) > listed {
		message += fmt.Sprintf("\n还有 %d 处没有列出。", len(p)-listed)
	}
	return action.Invalid("%s", message)
}

func quote(cell string) string { return "「" + text.Clip(cell, 30) + "」" }

package record

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/chinese"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/grid"
)

// tableReader reads the rows below one header.
type tableReader struct {
	*reader
	grid.Worksheet
	header

	// prefix names the worksheet in a row's place, when there are several.
	prefix string
	order  chinese.DayOrder

	records []Record
	// previous is the last row that was read into a record.
	previous grid.Row
	// above holds by column the row whose cell a 同上 would stand for.
	above map[int]grid.Row
	// inFootnote is set from the first note under the table until the next record.
	inFootnote bool
}

func (t *tableReader) headings() grid.Row { return t.Rows[t.at] }
func (t *tableReader) fields() []Field    { return slices.Sorted(maps.Keys(t.columns)) }

func (t *tableReader) place(row grid.Row) string {
	return fmt.Sprintf("%s第 %d 行", t.prefix, row.Number)
}

func (t *tableReader) read() error {
	rows := t.Rows[t.at+1:]
	t.order = t.findDayOrder(rows)
	t.above = map[int]grid.Row{}
	t.checkHeadings()
	for _, row := range rows {
		t.readRow(row)
		if t.textBytes > grid.MaxTextBytes {
			return grid.TooMuchText()
		}
	}
	for _, record := range t.records {
		t.checkRecord(record)
	}
	table := Table{Worksheet: t.Name, Kind: t.kind, Records: t.records}
	table.Columns, table.Ignored = t.listColumns(rows)
	t.Tables = append(t.Tables, table)
	return nil
}

func (t *tableReader) checkHeadings() {
	for _, field := range t.fields() {
		same := t.columns[field]
		if joiners[field] == "" && len(same) > 1 && same[0].rank == same[1].rank {
			t.problems.Add(t.place(t.headings()), "%s 列和 %s 列都是「%s」，不知道该用哪一列。请删掉一列，或改它的表头。",
				grid.ColumnName(same[0].index), grid.ColumnName(same[1].index), field)
		}
	}
}

// listColumns returns the headings of the columns that are read, and of the others that hold text.
func (t *tableReader) listColumns(rows []grid.Row) (read, ignored []string) {
	isRead := map[int]bool{}
	for field := range t.columns {
		for _, c := range t.columnsOf(field) {
			isRead[c.index] = field != picture // Pictures come from any column, and the names of files are no use.
		}
	}
	holdsText := map[int]bool{}
	for _, row := range rows {
		for i, cell := range row.Cells[:min(len(row.Cells), widest)] {
			holdsText[i] = holdsText[i] || cell != "" && cell != t.headings().Cell(i)
		}
	}
	for i := range widest {
		heading := cmp.Or(text.Clip(t.headings().Cell(i), 20), grid.ColumnName(i)+" 列")
		if isRead[i] {
			read = append(read, heading)
		} else if holdsText[i] {
			ignored = append(ignored, heading)
		}
	}
	return read, ignored
}

func (t *tableReader) readRow(row grid.Row) {
	layout := t.layoutOf(row)
	t.inFootnote = layout == footnote
	if layout != "" {
		t.note("%s是%s，没有导入。", t.place(row), layout)
		return
	}
	beyond := row.Cells[min(len(t.headings().Cells), len(row.Cells)):]
	if t.Name == "" && strings.Join(beyond, "") != "" {
		t.problems.Add(t.place(row), "比表头多出了 %d 列，可能是文字里的分隔符没有加引号。请改正，或另存为 .xlsx。", len(beyond))
		return
	}
	record := Record{Place: t.place(row), Values: t.readValues(row), Pictures: t.readPictures(row)}
	switch {
	case len(record.Values) == 0 && len(record.Pictures) == 0:
	case t.continuesLast(row, record):
		t.extendLast(record)
	default:
		t.records = append(t.records, record)
	}
	t.previous = row
}

// continuesLast reports whether a row is more of the last record: their name is one merged cell, and they agree.
func (t *tableReader) continuesLast(row grid.Row, more Record) bool {
	name := t.nameColumn()
	if len(t.records) == 0 || !row.Continues(name) || row.Cell(name) != t.previous.Cell(name) {
		return false
	}
	last := t.records[len(t.records)-1]
	for field, value := range more.Values {
		if joiners[field] == "" && last.Values[field] != "" && last.Values[field] != value {
			return false
		}
	}
	return true
}

func (t *tableReader) extendLast(more Record) {
	last := &t.records[len(t.records)-1]
	last.Pictures = append(last.Pictures, more.Pictures...)
	for field, value := range more.Values {
		joiner := joiners[field]
		if joiner == "" {
			last.Values[field] = value
			continue
		}
		known := strings.Split(last.Values[field], joiner)
		fresh := slices.DeleteFunc(strings.Split(value, joiner), func(part string) bool {
			return slices.Contains(known, part)
		})
		add(last.Values, field, strings.Join(fresh, joiner))
		t.textBytes += len(last.Values[field])
	}
}

func (t *tableReader) readPictures(row grid.Row) (pictures []grid.Picture) {
	const suffixes = ".png .jpg .jpeg .gif .webp .bmp .tif .tiff .heic .heif .avif"
	for _, p := range row.Pictures {
		switch {
		case t.kind == Factories:
			t.note("%s的图片没有导入：工厂资料不带图片。", t.place(row))
		case !isOneOf(p.Suffix, suffixes):
			t.note("%s有一张 %s 格式的图片，没有导入。请截图后另外上传。", t.place(row), text.Clip(p.Suffix, 10))
		default:
			pictures = append(pictures, p)
		}
	}
	return pictures
}

func (t *tableReader) checkRecord(record Record) {
	values := record.Values
	switch {
	case len(record.Pictures) > action.MaxListLength:
		t.problems.Add(record.Place, "有 %d 张图片，一行最多 %d 张。请分成几行。", len(record.Pictures), action.MaxListLength)
	case t.kind != Inspirations && values[Title] == "":
		t.problems.Add(record.Place, "没有%s名称。请补上，或删掉这一行。", t.kind.Label())
	case values[Title] == "" && values[Note] == "" && values[Link] == "" && len(record.Pictures) == 0:
		t.problems.Add(record.Place, "只有标签。请补上标题、备注或链接，或删掉这一行。")
	}
}

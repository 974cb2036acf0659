package record

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/grid"
)

var (
	pictureSuffixes = []string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".heic", ".heif"}
	totalPattern    = regexp.MustCompile(`^(合计|总计|小计|total|共\d+[条个家项行]):?$`)
)

// source is a sheet with its header.
type source struct {
	grid.Sheet
	header

	order dayOrder
}

func (r *reader) readTable(sheet grid.Sheet, head header) {
	top, rows := sheet.Rows[head.at], sheet.Rows[head.at+1:]
	table := Table{Sheet: sheet.Name, Kind: head.kind}
	table.Columns, table.Ignored = head.sortColumns(top, rows)
	for _, field := range slices.Sorted(maps.Keys(head.columns)) {
		if same := head.columns[field]; joiners[field] == "" && len(same) > 1 && same[0].rank == same[1].rank {
			r.problems.Add(r.place(top), "%s 列和 %s 列都是「%s」，不知道该用哪一列。请删掉一列，或改它的表头。",
				grid.ColumnName(same[0].index), grid.ColumnName(same[1].index), field)
		}
	}
	from := source{Sheet: sheet, header: head}
	from.order = from.findDayOrder(rows)
	for _, row := range rows {
		if head.repeatedIn(row) || slices.ContainsFunc(row.Cells[:min(2, len(row.Cells))], isTotal) {
			r.note("%s是表头或合计，没有导入。", r.place(row))
			continue
		}
		if beyond := row.Cells[min(len(top.Cells), len(row.Cells)):]; sheet.Name == "" && strings.Join(beyond, "") != "" {
			r.problems.Add(r.place(row), "比表头多出了 %d 列，可能是文字里的分隔符没有加引号。请改正，或另存为 .xlsx。", len(beyond))
		} else if record, found := r.readRecord(from, row); found {
			table.Records = append(table.Records, record)
		}
	}
	r.Tables = append(r.Tables, table)
}

func isTotal(cell string) bool { return len(cell) < 30 && totalPattern.MatchString(text.Key(cell)) }

// sortColumns returns the headings of the columns that are read, and of the others that hold text.
func (h header) sortColumns(top grid.Row, rows []grid.Row) (read, ignored []string) {
	isRead, holdsText := map[int]bool{}, map[int]bool{}
	for field := range h.columns {
		for _, c := range h.read(field) {
			isRead[c.index] = field != picture // Pictures come from any column, and the names of picture files are no use.
		}
	}
	for _, row := range rows {
		for i, cell := range row.Cells[:min(len(row.Cells), widest)] {
			holdsText[i] = holdsText[i] || cell != "" && cell != top.Cell(i)
		}
	}
	for i := range widest {
		if heading := cmp.Or(text.Clip(top.Cell(i), 20), grid.ColumnName(i)+" 列"); isRead[i] {
			read = append(read, heading)
		} else if holdsText[i] {
			ignored = append(ignored, heading)
		}
	}
	return read, ignored
}

func (r *reader) readRecord(from source, row grid.Row) (record Record, found bool) {
	record = Record{Place: r.place(row), Values: map[Field]string{}}
	for _, field := range slices.Sorted(maps.Keys(from.columns)) {
		for _, c := range from.read(field) {
			if err := from.readCell(record.Values, field, row, c.index); err != nil {
				r.problems.Add(record.Place, "%s%s%v", field, quote(row.Cell(c.index)), err)
			}
		}
	}
	settleLink(record.Values)
	for _, p := range row.Pictures {
		switch {
		case from.kind == Factories:
			r.note("%s的图片没有导入：工厂资料不带图片。", record.Place)
		case !slices.Contains(pictureSuffixes, p.Suffix):
			r.note("%s有一张 %s 格式的图片，没有导入。请截图后另外上传。", record.Place, text.Clip(p.Suffix, 10))
		default:
			record.Pictures = append(record.Pictures, p)
		}
	}
	switch v := record.Values; {
	case len(v) == 0 && len(record.Pictures) == 0:
		return record, false
	case len(record.Pictures) > action.MaxListLength:
		r.problems.Add(record.Place, "有 %d 张图片，一行最多 %d 张。请分成几行。", len(record.Pictures), action.MaxListLength)
	case from.kind != Inspirations && v[Title] == "":
		r.problems.Add(record.Place, "没有%s名称。请补上，或删掉这一行。", from.kind.Label())
	case v[Title]+v[Note]+v[Link] == "" && len(record.Pictures) == 0:
		r.problems.Add(record.Place, "只有标签。请补上标题、备注或链接，或删掉这一行。")
	}
	return record, true
}

package record

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/grid"
)

// layout is what a row is that only helps people to read a table. It is in Chinese, for the report.
type layout string

const (
	headingsOrTotal layout = "表头或合计"
	sectionBand     layout = "分组标题"
	footnote        layout = "表格的附注"
)

// These match the [text.Key] of a cell.
var (
	total     = regexp.MustCompile(`^(合计|总计|小计|total|共\d+[条个家项行]):?$`)
	bandTitle = regexp.MustCompile(`^([一二三四五六七八九十]+[、.]|\([一二三四五六七八九十]+\)|第.{1,3}部分)` +
		`|^【[^】]+】$|^[—=-]{2,}.+[—=-]{2,}$`)
	noteLabel = regexp.MustCompile(`^[*(]?(注|备注|附注|说明|注意|注意事项|填表说明|提示|notes?)\d?(:|$)`)
	signature = regexp.MustCompile(`^(制表|填表|编制|审核|批准|更新|导出|数据来源)(人|日期|时间)?:`)
	noteStart = regexp.MustCompile(`^(※|以上|本表)`)
	onlyUnit  = regexp.MustCompile(`^[(\[]?(单位:?)?(` + lengthUnits + `)[)\]]?$`)
	listItem  = regexp.MustCompile(`^(\(?\d+[.、)]|[*-])`)
)

// layoutOf returns "" for a row that may be a record.
func (t *tableReader) layoutOf(row grid.Row) layout {
	if t.extendsHeadings(row) || t.repeatedIn(row) || slices.ContainsFunc(row.Cells[:min(2, len(row.Cells))], isTotal) {
		return headingsOrTotal
	}
	first, filled := firstText(row)
	if filled == 0 || len(row.Pictures) > 0 {
		return ""
	}
	_, headed := firstText(t.headings())
	key := text.Key(row.Cells[first])
	alone := filled == 1
	wide := alone && t.headingsOver(first, row.Reach(first)) > 1
	// Only where a name belongs can a stray text pass for one. A note that starts with 注意 is a note like any other.
	stray := first <= t.nameColumn() && !t.holds(Note, first)
	switch {
	case (wide || stray) && t.isFootnote(row, key, alone):
		return footnote
	case wide && (t.inFootnote || row.Number == t.Rows[len(t.Rows)-1].Number):
		return footnote
	case wide, stray && alone && headed > 1 && bandTitle.MatchString(key):
		return sectionBand
	}
	return ""
}

// extendsHeadings reports whether a row is the second of the headings: merged with them, or a row of units.
func (t *tableReader) extendsHeadings(row grid.Row) bool {
	name := t.nameColumn()
	if row.Continues(name) {
		return row.Cell(name) == t.headings().Cell(name)
	}
	if row.Number != t.headings().Number+1 || !t.has(Size) {
		return false
	}
	return (row.Cell(name) == "" || row.Cell(name) == "单位") && onlyUnit.MatchString(text.Key(t.sizeCell(row)))
}

func (t *tableReader) sizeCell(row grid.Row) string { return row.Cell(t.columns[Size][0].index) }

// sizeUnit returns the unit that the headings give the sizes, or "".
func (t *tableReader) sizeUnit() string {
	unit := unitIn(t.sizeCell(t.headings()))
	second := t.Rows[t.at+1]
	if unit == "" && t.extendsHeadings(second) {
		return unitIn(t.sizeCell(second))
	}
	return unit
}

// isFootnote judges a row by the key of its first text, and by whether that is its only one.
func (t *tableReader) isFootnote(row grid.Row, key string, alone bool) bool {
	label := noteLabel.FindString(key)
	if !alone {
		return label == key || signature.MatchString(key)
	}
	// An inspiration can be a sentence, but no project or factory is called by one.
	sentence := t.kind != Inspirations && strings.HasSuffix(key, "。")
	setApart := len(t.records) > 0 && row.Number > t.previous.Number+1
	return label != "" || sentence || signature.MatchString(key) ||
		t.inFootnote && listItem.MatchString(key) ||
		noteStart.MatchString(key) && (setApart || t.kind != Inspirations)
}

func isTotal(cell string) bool { return len(cell) < 30 && total.MatchString(text.Key(cell)) }

// firstText returns the first column of a row that holds text, and how many do.
func firstText(row grid.Row) (first, count int) {
	for column, cell := range slices.Backward(row.Cells) {
		if cell != "" {
			first = column
			count++
		}
	}
	return first, count
}

// headingsOver counts the headings from one column to another.
func (t *tableReader) headingsOver(left, right int) (count int) {
	for column := left; column <= right; column++ {
		if t.headings().Cell(column) != "" {
			count++
		}
	}
	return count
}

func (h header) holds(field Field, index int) bool {
	return slices.ContainsFunc(h.columns[field], func(c column) bool { return c.index == index })
}

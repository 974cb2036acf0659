package record

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/grid"
)

const (
	// placeholders are what people type for "nothing yet", and what a formula shows that looks something up in vain.
	placeholders = `- -- — —— / \ ? 无 暂无 待定 未定 tbd tba n/a #n/a none nan null`
	dittoMarks   = `同上 同上。 (同上) 同前 〃 ′′ " “ ” ↑ ditto`
	notFound     = "#N/A"
)

var formulaError = regexp.MustCompile(`^#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|FIELD|ERROR)!|#{2,})$`)

func (t *tableReader) readValues(row grid.Row) map[Field]string {
	values := map[Field]string{}
	for _, field := range t.fields() {
		for _, c := range t.columnsOf(field) {
			if err := t.readCell(values, field, row, c.index); err != nil {
				t.problems.Add(t.place(row), "%s%s%v", field, quote(row.Cell(c.index)), err)
				if field == Title { // Or it would be called missing as well.
					values[Title] = row.Cell(c.index)
				}
			}
		}
	}
	completeLink(values)
	if t.has(public) && len(values) > 0 {
		t.settlePublic(values, row)
	}
	for _, value := range values {
		t.textBytes += len(value)
	}
	return values
}

// settlePublic folds the public column into Private. What nobody has called public is not: a leak cannot be undone.
func (t *tableReader) settlePublic(values map[Field]string, row grid.Row) {
	cell := row.Cell(t.columns[public][0].index)
	unsaid := (cell == "" || isOneOf(cell, placeholders)) && !t.has(Private) && !row.Continues(t.nameColumn())
	if unsaid {
		t.note("%s没有写是否公开，按保密项目导入。", t.place(row))
	}
	if unsaid || values[public] != "" {
		values[Private] = "true"
	}
	delete(values, public)
}

// readCell adds a cell to a record's values.
func (t *tableReader) readCell(values map[Field]string, field Field, row grid.Row, column int) error {
	if field == picture {
		return nil
	}
	origin, err := t.followDitto(row, column)
	if err != nil {
		return err
	}
	cell := origin.Cell(column)
	essential := field == Title || field == Private || field == public
	switch {
	case cell == notFound && !essential:
		t.note("%s的%s是公式错误 %s，按空白导入。", t.place(row), field, notFound)
		return nil
	case formulaError.MatchString(cell):
		return cellError("是出错的公式，在 " + grid.ColumnName(column) + " 列。请改正它，或清空这一格。")
	case cell == "", field != Title && field != Note && isOneOf(cell, placeholders):
		return nil
	}
	if field == Title && t.kind == Inspirations && !t.has(Link) {
		add(values, Link, t.addressBehind(origin, column))
	}
	value, err := t.parse(field, origin, column)
	if err != nil {
		return err
	}
	add(values, field, value)
	return nil
}

// followDitto returns the row that holds a cell's content: its own, or for 同上 one above it.
func (t *tableReader) followDitto(row grid.Row, column int) (grid.Row, error) {
	if !isOneOf(row.Cell(column), dittoMarks) {
		t.above[column] = row
		return row, nil
	}
	if t.above[column].Cell(column) == "" {
		return row, cellError("的上一行是空的，不知道同的是什么。请写出内容，或清空这一格。")
	}
	if _, ok := slices.BinarySearch(t.HiddenRows, row.Number-1); ok {
		return row, cellError("的上一行被隐藏了，不知道同的是哪一行。请写出内容，或取消隐藏。")
	}
	return t.above[column], nil
}

func (t *tableReader) parse(field Field, row grid.Row, column int) (string, error) {
	cell := row.Cell(column)
	switch field {
	case Title, Factory:
		return strings.Join(strings.Fields(cell), " "), nil
	case Link:
		// An address that is displayed counts, unless the one behind it only goes on where it ends.
		behind := t.addressBehind(row, column)
		if behind != "" && (!isAddress(cell) || strings.HasPrefix(behind, cell+"#")) {
			return behind, nil
		}
	case Tags:
		return splitTags(cell), nil
	case Due, Launch:
		return parseDate(t.Day(row, column), t.order)
	case Stage:
		return parseStage(cell)
	case Size:
		return withUnit(cell, t.sizeUnit()), nil
	case Private, public:
		return parsePrivate(field, cell)
	case Phone:
		return parsePhone(cell)
	}
	return cell, nil
}

// addressBehind returns the web address behind a cell's text, or "".
func (t *tableReader) addressBehind(row grid.Row, column int) string {
	link := t.Link(row, column)
	if !isAddress(link) {
		return ""
	}
	return link
}

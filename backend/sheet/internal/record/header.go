package record

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/grid"
)

// widest bounds the columns that are looked at for headings.
const widest = 500

// header is a row read as the headings of one kind.
type header struct {
	kind Kind
	// at is the row's index in its worksheet.
	at int
	// columns lists each field's columns, the one with the best heading first.
	columns map[Field][]column
	// rating says how well the row fits the kind, and is 0 if it cannot head such a table.
	rating int
}

type column struct {
	meaning

	index int
}

func readHeader(kind Kind, cells []string) header {
	h := header{kind: kind, columns: map[Field][]column{}}
	for i, cell := range cells[:min(len(cells), widest)] {
		if m, ok := meaningOf(kind, cell); ok {
			h.columns[m.field] = append(h.columns[m.field], column{m, i})
		}
	}
	for _, columns := range h.columns {
		slices.SortStableFunc(columns, func(a, b column) int { return cmp.Compare(a.rank, b.rank) })
		h.rating += columns[0].weight
	}
	// An inspiration needs no title.
	if !h.has(Title) && (kind != Inspirations || !h.has(Link) && (!h.has(Note) || len(h.columns) == 1)) {
		h.rating = 0
	}
	return h
}

func (h header) has(field Field) bool { return len(h.columns[field]) > 0 }

// columnsOf returns the columns that a field is read from.
func (h header) columnsOf(field Field) []column {
	if joiners[field] == "" && h.has(field) {
		return h.columns[field][:1]
	}
	return h.columns[field]
}

// nameColumn returns the column that says which thing a row is.
func (h header) nameColumn() int {
	return slices.Concat(h.columns[Title], h.columns[Link], h.columns[Note])[0].index
}

// repeatedIn reports whether a row only says the headings again, as at the top of each printed page.
func (h header) repeatedIn(row grid.Row) bool {
	for field, columns := range h.columns {
		m, _ := meaningOf(h.kind, row.Cell(columns[0].index))
		if m.field != field {
			return false
		}
	}
	return true
}

func rateHeadings(cells []string) (rating int) {
	for _, kind := range allKinds() {
		rating = max(rating, readHeader(kind, cells).rating)
	}
	return rating
}

// kindWords are what the name of a worksheet or a file may say of its kind.
var kindWords = map[Kind][]string{
	Inspirations: {"灵感", "素材", "inspiration", "idea"},
	Factories:    {"工厂", "供应商", "factor", "supplier"},
	Projects:     {"项目", "进度", "project"},
}

// findHeader returns the row near the top that fits a kind best, or the zero header.
func findHeader(worksheet grid.Worksheet, file string, only Kind) (header, error) {
	var best []header
	for at, row := range worksheet.Rows[:min(len(worksheet.Rows), grid.HeadingRows)] {
		for _, kind := range allKinds() {
			h := readHeader(kind, row.Cells)
			h.at = at
			switch {
			case h.rating == 0 || only != "" && kind != only:
			case len(best) == 0 || h.rating > best[0].rating:
				best = []header{h}
			case h.rating == best[0].rating && at == best[0].at:
				best = append(best, h)
			}
		}
	}
	if len(best) == 0 {
		return header{}, nil
	}
	for _, name := range []string{worksheet.Name, file} {
		mentioned := func(word string) bool { return strings.Contains(text.Key(name), word) }
		named := slices.DeleteFunc(slices.Clone(best), func(h header) bool {
			return !slices.ContainsFunc(kindWords[h.kind], mentioned)
		})
		if len(named) > 0 {
			best = named
		}
	}
	if len(best) > 1 {
		return header{}, unsureOfKind(worksheet, best)
	}
	return best[0], nil
}

func unsureOfKind(worksheet grid.Worksheet, fitting []header) error {
	var choices []action.Choice
	var labels []string
	for _, h := range fitting {
		choices = append(choices, action.Choice{Value: string(h.kind), Label: h.kind.Label()})
		labels = append(labels, h.kind.Label())
	}
	err := action.Invalid("从%s第 %d 行的表头看不出这是%s。请指明内容，或把名称那一列的表头改成「灵感」「工厂」或「项目」。",
		worksheet.Name, worksheet.Rows[fitting[0].at].Number, strings.Join(labels, "还是")).In("kind")
	err.Choices = choices
	return err
}

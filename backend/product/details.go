package product

import (
	"reflect"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// Line is one labelled text of a brief, a round, a revision or a quote, for showing or for editing.
type Line struct {
	// Name is the field's name in an action's input.
	Name, Label, Value string
}

// LinesOf lists the fields of a struct of strings.
func LinesOf(details any) []Line {
	var all []Line
	for field, value := range reflect.ValueOf(details).Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		all = append(all, Line{Name: name, Label: field.Tag.Get("label"), Value: value.String()})
	}
	return all
}

// CheckClear refuses to empty a field that does not exist.
func CheckClear(names []string, fields []Line) error {
	for _, name := range names {
		if !slices.ContainsFunc(fields, func(line Line) bool { return line.Name == name }) {
			return action.Invalid("「%s」不能清空，或没有这一项。请填上内容，或核对名称。", text.Clip(name, 30)).In("clear")
		}
	}
	return nil
}

// Difference is one field as it was and as it is. Either may be empty.
type Difference struct {
	Label  string `json:"label"`
	Before string `json:"before"`
	After  string `json:"after"`
}

// Differences compares the lines of two values of one type.
func Differences(before, after []Line) []Difference {
	var all []Difference
	for i, line := range after {
		if line.Value != before[i].Value {
			all = append(all, Difference{Label: line.Label, Before: before[i].Value, After: line.Value})
		}
	}
	return all
}

package product

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Line is one labelled text of a brief, a round, a revision or a quote, for showing or for editing.
type Line struct {
	// Name is the field's name in an action's input.
	Name, Label, Value string
}

// lines lists the fields of a struct of strings.
func lines(details any) []Line {
	var all []Line
	for field, value := range reflect.ValueOf(details).Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		all = append(all, Line{Name: name, Label: field.Tag.Get("label"), Value: value.String()})
	}
	return all
}

// encode returns the JSON of one of this package's plain structs, which cannot fail.
func encode(details any) storage.JSON {
	stored, _ := json.Marshal(details)
	return storage.JSON(stored)
}

// decode reads what encode wrote. Each later text overrides the fields that it holds.
func decode[T any](stored ...storage.JSON) (details T) {
	for _, text := range stored {
		_ = json.Unmarshal([]byte(text), &details) // A damaged text was refused when it was loaded.
	}
	return details
}

// checkClear refuses to empty a field that does not exist.
func checkClear(names []string, fields []Line) error {
	for _, name := range names {
		if !slices.ContainsFunc(fields, func(line Line) bool { return line.Name == name }) {
			return action.Invalid("「%s」不能清空，或没有这一项。请填上内容，或核对名称。", text.Clip(name, 30)).In("clear")
		}
	}
	return nil
}

// blanks returns a text for decode that empties the named fields.
func blanks(names []string) storage.JSON {
	fields := map[string]string{}
	for _, name := range names {
		fields[name] = ""
	}
	return encode(fields)
}

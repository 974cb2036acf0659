// Package adminpage draws the page where an admin keeps people, rules, factories, imports, tokens and links.
package adminpage

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/pages"
)

func byDay(entries []team.AuditEntry) [][]team.AuditEntry {
	return pages.Runs(entries, func(entry team.AuditEntry) string { return entry.At.Format(time.DateOnly) })
}

// describe returns the Chinese name of an entry's action, and what was entered under the fields' labels.
// An action that is not in the catalogue, such as an upload, has only its summary to show.
func describe(entry team.AuditEntry, catalogue []*action.Definition) (title string, entered []product.Line) {
	i := slices.IndexFunc(catalogue, func(def *action.Definition) bool { return def.Name == entry.Action })
	var input map[string]any
	if i < 0 || json.Unmarshal([]byte(entry.Input), &input) != nil {
		return "", nil
	}
	for _, field := range catalogue[i].Fields() {
		if words := inWords(input[field.Name]); words != "" {
			entered = append(entered, product.Line{Label: field.Label, Value: excerpt(words)})
		}
	}
	return catalogue[i].Title, entered
}

func inWords(value any) string {
	var parts []string
	switch value := value.(type) {
	case string:
		return value
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case bool:
		return map[bool]string{true: "是", false: "否"}[value]
	case []any:
		for _, item := range value {
			parts = append(parts, inWords(item))
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			parts = append(parts, inWords(value[name]))
		}
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "、")
}

package web

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// closeUpLevels drops the levels that were ticked for removal, and the spare one if it was left blank.
func closeUpLevels(form url.Values) {
	key := func(level int, field string) string { return fmt.Sprintf("approval_levels.%d.%s", level, field) }
	kept := 0
	for level := 0; level <= action.MaxListLength && form.Has(key(level, "name")); level++ {
		name := form.Get(key(level, "name"))
		approvers := form[key(level, "approvers")]
		removed := form.Has(key(level, "remove"))
		for _, field := range []string{"name", "approvers", "remove"} {
			form.Del(key(level, field))
		}
		name = strings.TrimSpace(name)
		if removed || name == "" && len(approvers) == 0 {
			continue
		}
		if name == "" {
			name = fmt.Sprintf("第 %d 级", kept+1)
		}
		form[key(kept, "name")], form[key(kept, "approvers")] = []string{name}, approvers
		kept++
	}
}

// listSampleTypes joins the two typed lists: first the types that lead on, then those that can be signed off.
func listSampleTypes(form url.Values) {
	n := 0
	for _, list := range []string{"early_types", "final_types"} {
		for _, name := range typedNames(form.Get(list)) {
			if strings.TrimSpace(name) == "" {
				continue
			}
			form.Set(fmt.Sprintf("sample_types.%d.name", n), name)
			form.Set(fmt.Sprintf("sample_types.%d.sign_off", n), fmt.Sprint(list == "final_types"))
			n++
		}
	}
}

// listAlongside splits the typed list. The blank at its end says that an empty list is meant.
func listAlongside(form url.Values) {
	if form.Has("alongside") {
		form["alongside"] = append(typedNames(form.Get("alongside")), "")
	}
}

func typedNames(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune("、，,；;", r) })
}

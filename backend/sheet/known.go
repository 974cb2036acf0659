package sheet

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/record"
)

// knownRows tells which rows the studio already has.
type knownRows struct {
	// exact holds the code of each row's inspiration or project.
	exact map[fingerprint]string
	// unmatched holds by identity those that no row of the file matches exactly. Each may stand for one changed row.
	unmatched map[string][]string
}

// loadKnownRows leaves out the projects that the caller may not see, since to match one would tell that it exists.
// A project that nobody imported is known by its title.
func loadKnownRows(c *action.Call, rows []row) (knownRows, error) {
	known := knownRows{exact: map[fingerprint]string{}, unmatched: map[string][]string{}}
	visible := map[string]bool{}
	if slices.ContainsFunc(rows, func(r row) bool { return r.kind == record.Projects }) {
		board, err := board.Export.RunIn(c, board.ListInput{})
		if err != nil {
			return known, err
		}
		for _, project := range board.Result.Items {
			visible[project.ID] = true
			identity := hash(string(record.Projects), text.Key(project.Title))
			known.unmatched[identity] = append(known.unmatched[identity], project.ID)
		}
	}
	inFile := map[fingerprint]bool{}
	for _, r := range rows {
		inFile[r.fingerprint] = true
	}
	imported, err := c.DB.ImportedRows(c)
	for _, entry := range imported {
		if strings.HasPrefix(entry.Subject, string(action.KindProject)) && !visible[entry.Subject] {
			continue
		}
		stored := fingerprint{identity: entry.Identity, details: entry.Details}
		if inFile[stored] {
			known.exact[stored] = entry.Subject
		} else {
			known.unmatched[stored.identity] = append(known.unmatched[stored.identity], entry.Subject)
		}
	}
	return known, err
}

func (k knownRows) add(r row, subject string) { k.exact[r.fingerprint] = subject }

// match returns the code that a row stands for, and whether the row says something else than it did.
func (k knownRows) match(r row) (subject string, changed, found bool) {
	if subject, ok := k.exact[r.fingerprint]; ok {
		return subject, false, true
	}
	candidates := k.unmatched[r.identity]
	if len(candidates) == 0 {
		return "", false, false
	}
	k.unmatched[r.identity] = candidates[1:]
	k.add(r, candidates[0])
	return candidates[0], true, true
}

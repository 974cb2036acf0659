package sheet

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/record"
)

// row is a record with the two hashes by which it is known again. Neither depends on the file, its format or the row's place.
type row struct {
	record.Record
	fingerprint

	kind     record.Kind
	pictures []picture
}

// fingerprint hashes the cells that say which thing a row is, and apart from them all that it says.
type fingerprint struct{ identity, details string }

func newRows(table record.Table) []row {
	rows := make([]row, len(table.Records))
	for i, rec := range table.Records {
		r := row{Record: rec, kind: table.Kind, pictures: picturesOf(rec)}
		var cells, pictures []string
		for _, field := range slices.Sorted(maps.Keys(r.Values)) {
			cells = append(cells, string(field), text.Key(r.Values[field]))
		}
		for _, p := range r.pictures {
			pictures = append(pictures, p.Hash)
		}
		slices.Sort(pictures)
		r.details = hash(append(cells, pictures...)...)
		// A note grows, by a line or by a second column, so only its start counts, and only where no link does.
		note, _, _ := strings.Cut(r.Values[record.Note], "\n")
		title, link := text.Key(r.Values[record.Title]), r.Values[record.Link]
		switch {
		case r.kind != record.Inspirations:
			r.identity = hash(string(r.kind), title)
		case title+note+link == "":
			r.identity = hash(pictures...)
		default: // Saving a workbook may compress its pictures anew, so they count only where there is nothing else.
			r.identity = hash(string(r.kind), title, cmp.Or(link, text.Key(note)))
		}
		rows[i] = r
	}
	return rows
}

func hash(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:])
}

func (r row) name() string {
	return text.Clip(cmp.Or(r.Values[record.Title], r.Values[record.Note], r.Values[record.Link], r.Place+"的图片"), 20)
}

// ledger knows which rows the studio has.
type ledger struct {
	// exact holds the code of each row's object.
	exact map[fingerprint]string
	// spare holds by identity the objects that no row of the file matches exactly. Each may stand for one changed row.
	spare map[string][]string
}

// loadLedger leaves out the projects that the caller may not see, since to match one would tell that it exists.
// A project that nobody imported is known by its title.
func loadLedger(c *action.Call, rows []row) (ledger, error) {
	l := ledger{exact: map[fingerprint]string{}, spare: map[string][]string{}}
	inFile, visible, projects := map[fingerprint]bool{}, map[string]bool{}, 0
	for _, r := range rows {
		inFile[r.fingerprint] = true
		if r.kind == record.Projects {
			projects++
		}
	}
	if projects > maxProjects {
		return l, action.Errorf(action.CodeTooLarge, "表格里有 %d 个项目，一次最多导入 %d 个。请拆成几个文件分别导入。", projects, maxProjects)
	}
	var board action.Reply[product.Board]
	imported, err := c.DB.ImportedRows(c)
	if err == nil && projects > 0 {
		board, err = product.ExportBoard.ReadIn(c, product.BoardInput{})
	}
	for _, project := range board.Result.Items {
		identity := hash(string(record.Projects), text.Key(project.Title))
		visible[project.ID], l.spare[identity] = true, append(l.spare[identity], project.ID)
	}
	for _, entry := range imported {
		if strings.HasPrefix(entry.Subject, string(action.KindProject)) && !visible[entry.Subject] {
			continue
		}
		if f := (fingerprint{entry.Identity, entry.Details}); inFile[f] {
			l.exact[f] = entry.Subject
		} else {
			l.spare[f.identity] = append(l.spare[f.identity], entry.Subject)
		}
	}
	return l, err
}

func (l ledger) add(r row, subject string) { l.exact[r.fingerprint] = subject }

// match returns the object that a row stands for, and whether the row says something else than it did.
func (l ledger) match(r row) (subject string, changed, found bool) {
	if subject, found = l.exact[r.fingerprint]; found {
		return subject, false, true
	}
	spare := l.spare[r.identity]
	if len(spare) == 0 {
		return "", false, false
	}
	l.spare[r.identity] = spare[1:]
	l.add(r, spare[0])
	return spare[0], true, true
}

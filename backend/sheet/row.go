package sheet

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/record"
)

// row is a record with the two hashes by which it is known again.
// Neither depends on the file, its format or the row's place.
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
		rows[i] = newRow(table.Kind, rec)
	}
	return rows
}

func newRow(kind record.Kind, rec record.Record) row {
	r := row{Record: rec, kind: kind, pictures: picturesOf(rec)}
	var cells []string
	for _, field := range slices.Sorted(maps.Keys(r.Values)) {
		cells = append(cells, string(field), text.Key(r.Values[field]))
	}
	var pictures []string
	for _, p := range r.pictures {
		pictures = append(pictures, p.Hash)
	}
	slices.Sort(pictures)
	r.details = hash(append(cells, pictures...)...)

	title := text.Key(r.Values[record.Title])
	link := r.Values[record.Link]
	// A note grows, by a line or by a second column, so only its start counts, and only where no link does.
	note, _, _ := strings.Cut(r.Values[record.Note], "\n")
	switch {
	case kind != record.Inspirations:
		r.identity = hash(string(kind), title)
	case title+note+link == "":
		r.identity = hash(pictures...)
	default: // Saving a workbook may compress its pictures anew, so they count only where there is nothing else.
		r.identity = hash(string(kind), title, cmp.Or(link, text.Key(note)))
	}
	return r
}

func hash(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:])
}

func (r row) name() string {
	return text.Clip(cmp.Or(r.Values[record.Title], r.Values[record.Note], r.Values[record.Link], r.Place+"的图片"), 20)
}

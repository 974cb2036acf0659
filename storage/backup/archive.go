package backup

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/lingxi-zaowu/lingxi/storage"
)

// An archive is a zip of these entries. Neither engine shows in it.
const (
	manifestEntry = "manifest.json"
	jobsEntry     = "jobs.jsonl"
)

func tableEntry(name string) string { return "tables/" + name + ".jsonl" }

func fileEntry(hash string) string { return "files/" + hash }

// Manifest lists what an archive holds.
type Manifest struct {
	Format int64     `json:"format"`
	MadeAt time.Time `json:"made_at"`
	Tables []Table   `json:"tables"`
	// Jobs counts the jobs that were waiting, running or failed.
	Jobs int64 `json:"jobs"`
	// Files are named by the SHA-256 of their content.
	Files []string `json:"files"`
	// Lost are the files that were missing or damaged already, and so are left out.
	Lost []string `json:"lost,omitempty"`
	// Marks has one for each daily backup that was taken of this database, up to this one.
	Marks []string `json:"marks,omitempty"`
	// Sums holds the SHA-256 of the jobs' entry, and of each table's.
	Sums map[string]string `json:"sums"`
}

// Table describes the entry of one table, which has a JSON array on a line for each row.
type Table struct {
	Name    string   `json:"name"`
	Columns []string `json:"columns"`
	Rows    int64    `json:"rows"`
	// LastID is the highest id ever given, which is never given again even if its row has gone.
	LastID int64 `json:"last_id,omitempty"`
}

// Rows counts the rows of all tables.
func (m Manifest) Rows() (n int64) {
	for _, t := range m.Tables {
		n += t.Rows
	}
	return n
}

// table returns the table of that name, or an empty one.
func (m Manifest) table(name string) Table {
	for _, t := range m.Tables {
		if t.Name == name {
			return t
		}
	}
	return Table{}
}

// Loss returns an error if any files were lost.
func (m Manifest) Loss() error {
	if len(m.Lost) == 0 {
		return nil
	}
	return fmt.Errorf("%d of the studio's files were missing or damaged, and are left out; "+
		"lingxi doctor --deep names them", len(m.Lost))
}

// archive is an archive that has been verified.
type archive struct {
	Manifest

	zip *zip.ReadCloser
	// file opens one of Files.
	file func(hash string) (io.ReadCloser, error)
}

// openArchive reads all of an archive, and checks it against its manifest. The caller closes its zip.
func openArchive(ctx context.Context, path string) (*archive, error) {
	entries, err := zip.OpenReader(path)
	if errors.Is(err, zip.ErrFormat) {
		return nil, fmt.Errorf("%s is cut short, or is no Lingxi backup; copy it again, or use another", path)
	} else if err != nil {
		return nil, err
	}
	a := &archive{zip: entries, file: func(hash string) (io.ReadCloser, error) { return entries.Open(fileEntry(hash)) }}
	if err = a.verify(ctx); err != nil && ctx.Err() == nil {
		err = fmt.Errorf("%s is damaged, or is no Lingxi backup; copy it again, or use another: %w", path, err)
	}
	newer := storage.RefuseNewer("the backup", a.Format)
	if newer != nil {
		err = newer // Its entries may follow rules that this program does not know.
	}
	if err != nil {
		return nil, errors.Join(err, entries.Close())
	}
	return a, nil
}

// readManifest returns what an archive says that it holds, and verifies nothing else.
func readManifest(path string) (Manifest, error) {
	entries, err := zip.OpenReader(path)
	if err != nil {
		return Manifest{}, err
	}
	defer entries.Close()
	a := archive{zip: entries}
	err = a.read(manifestEntry, a.decodeManifest)
	return a.Manifest, err
}

func (a *archive) decodeManifest(entry io.Reader) error {
	text, err := io.ReadAll(io.LimitReader(entry, 256<<20)) // Reading to the end checks the zip's own sum.
	if err != nil {
		return err
	}
	return json.Unmarshal(text, &a.Manifest)
}

func (a *archive) verify(ctx context.Context) error {
	if err := a.read(manifestEntry, a.decodeManifest); err != nil {
		return err
	}
	sums := map[string]string{jobsEntry: a.Sums[jobsEntry]}
	for _, t := range a.Tables {
		sums[tableEntry(t.Name)] = a.Sums[tableEntry(t.Name)]
	}
	for _, hash := range a.Files {
		sums[fileEntry(hash)] = hash
	}
	for name, sum := range sums {
		err := a.read(name, func(entry io.Reader) error { return storage.CopyChecked(ctx, io.Discard, entry, sum) })
		if err != nil {
			return err
		}
	}
	return nil
}

func (a *archive) read(name string, fn func(io.Reader) error) error {
	entry, err := a.zip.Open(name)
	if err != nil {
		return err
	}
	defer entry.Close()
	if err := fn(entry); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

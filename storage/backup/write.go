package backup

import (
	"archive/zip"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/lingxi-zaowu/lingxi/storage"
)

// contents says what an archive holds besides the database.
type contents bool

const (
	withFiles    contents = true
	withoutFiles contents = false
)

// writer is an archive that is being written.
type writer struct {
	Manifest

	zip *zip.Writer
}

// save writes an archive of the store at path.
func save(ctx context.Context, store *storage.Store, path string, what contents) (Manifest, error) {
	w := writer{Manifest: Manifest{MadeAt: time.Now().UTC().Truncate(time.Second), Sums: map[string]string{}}}
	err := storage.WritePrivate(path, func(file io.Writer) error {
		w.zip = zip.NewWriter(file)
		return w.addAll(ctx, store, what)
	})
	return w.Manifest, err
}

// addAll adds the database as it was at one moment, and then the files if they are wanted. A file is kept
// before any row names it, and is never changed or deleted, so that order misses none.
func (w *writer) addAll(ctx context.Context, store *storage.Store, what contents) error {
	err := store.Read(ctx, func(tx *storage.Tx) error { return w.addDatabase(ctx, tx) })
	if err == nil && what == withFiles {
		addFile := func(hash string) (io.Writer, error) { return w.create(fileEntry(hash), zip.Store) }
		w.Files, w.Lost, err = store.ReadFiles(ctx, addFile)
	}
	if err != nil {
		return err
	}
	entry, err := w.create(manifestEntry, zip.Deflate)
	if err != nil {
		return err
	}
	if err := json.NewEncoder(entry).Encode(w.Manifest); err != nil {
		return err
	}
	return w.zip.Close()
}

func (w *writer) create(name string, method uint16) (io.Writer, error) {
	header := &zip.FileHeader{Name: name, Method: method, Modified: w.MadeAt}
	header.SetMode(0o600)
	return w.zip.CreateHeader(header)
}

func (w *writer) addDatabase(ctx context.Context, tx *storage.Tx) (err error) {
	w.Format, err = tx.Format(ctx)
	if err != nil {
		return err
	}
	tables, err := storage.Tables(ctx, w.Format)
	if err != nil {
		return err
	}
	for _, table := range tables {
		if err := w.addTable(ctx, tx, table); err != nil {
			return err
		}
	}
	if w.table("backup_marks").Rows > 0 { // An older format has no such table.
		w.Marks, err = tx.Texts(ctx, "SELECT mark FROM backup_marks ORDER BY mark")
		if err != nil {
			return err
		}
	}
	w.Jobs, err = w.addLines(jobsEntry, func(out *json.Encoder) (int64, error) { return tx.ExportJobs(ctx, out) })
	return err
}

func (w *writer) addTable(ctx context.Context, tx *storage.Tx, table storage.Table) error {
	lastID, err := tx.LastID(ctx, table)
	if err != nil {
		return err
	}
	export := func(out *json.Encoder) (int64, error) { return tx.ExportRows(ctx, table, out) }
	rows, err := w.addLines(tableEntry(table.Name), export)
	w.Tables = append(w.Tables, Table{Name: table.Name, Columns: table.Columns, Rows: rows, LastID: lastID})
	return err
}

// addLines adds an entry of JSON lines, and notes its sum.
func (w *writer) addLines(name string, write func(*json.Encoder) (int64, error)) (int64, error) {
	entry, err := w.create(name, zip.Deflate)
	if err != nil {
		return 0, err
	}
	sum := sha256.New()
	out := json.NewEncoder(io.MultiWriter(entry, sum))
	out.SetEscapeHTML(false)
	lines, err := write(out)
	if err != nil {
		return 0, fmt.Errorf("%s: %w", name, err)
	}
	w.Sums[name] = hex.EncodeToString(sum.Sum(nil))
	return lines, nil
}

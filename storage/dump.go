package storage

import (
	"archive/zip"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"time"
)

// dump is an archive that is being written.
type dump struct {
	Manifest

	zip *zip.Writer
}

// writeArchive writes the database as it was at one moment, and then the files if they are wanted. A file is kept
// before any row names it, and is never changed or deleted, so that order misses none.
func (s *Store) writeArchive(ctx context.Context, w io.Writer, withFiles bool) (Manifest, error) {
	d := &dump{Manifest: Manifest{MadeAt: time.Now().UTC().Truncate(time.Second), Sums: map[string]string{}}, zip: zip.NewWriter(w)}
	err := s.Read(ctx, func(tx *Tx) error { return d.addDatabase(ctx, tx) })
	if err == nil && withFiles {
		d.Files, d.Lost, err = s.readFiles(ctx, func(hash string) (io.Writer, error) { return d.create(fileEntry(hash), zip.Store) })
	}
	if err != nil {
		return Manifest{}, err
	}
	entry, err := d.create(manifestEntry, zip.Deflate)
	if err == nil {
		err = json.NewEncoder(entry).Encode(d.Manifest)
	}
	if err != nil {
		return Manifest{}, err
	}
	return d.Manifest, d.zip.Close()
}

func (d *dump) create(name string, method uint16) (io.Writer, error) {
	header := &zip.FileHeader{Name: name, Method: method, Modified: d.MadeAt}
	header.SetMode(0o600)
	return d.zip.CreateHeader(header)
}

func (d *dump) addDatabase(ctx context.Context, tx *Tx) (err error) {
	if d.Format, err = tx.format(ctx); err != nil {
		return err
	}
	tables, err := tablesOf(ctx, d.Format)
	if err != nil {
		return err
	}
	for _, t := range tables {
		saved := Table{Name: t.name, Columns: t.columns}
		if saved.LastID, err = tx.lastID(ctx, t); err != nil {
			return err
		}
		saved.Rows, err = d.addLines(tableEntry(t.name), func(out *json.Encoder) (int64, error) { return tx.dumpRows(ctx, t, out) })
		if err != nil {
			return err
		}
		d.Tables = append(d.Tables, saved)
	}
	d.Jobs, err = d.addLines(jobsEntry, func(out *json.Encoder) (int64, error) { return tx.dumpJobs(ctx, out) })
	return err
}

// addLines adds an entry of JSON lines, and notes its sum.
func (d *dump) addLines(name string, write func(*json.Encoder) (int64, error)) (int64, error) {
	entry, err := d.create(name, zip.Deflate)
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
	d.Sums[name] = hex.EncodeToString(sum.Sum(nil))
	return lines, nil
}

func (t *Tx) dumpRows(ctx context.Context, from table, out *json.Encoder) (n int64, err error) {
	rows, err := t.QueryContext(ctx, "SELECT "+quoted(from.columns...)+" FROM "+quoted(from.name)+" ORDER BY 1")
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	values, places := make([]any, len(from.columns)), make([]any, len(from.columns))
	for i := range values {
		places[i] = &values[i]
	}
	for ; rows.Next(); n++ {
		if err := rows.Scan(places...); err != nil {
			return 0, err
		}
		for i := range values {
			if values[i], err = encodeValue(values[i]); err != nil {
				return 0, fmt.Errorf("%s: %w", from.columns[i], err)
			}
		}
		if err := out.Encode(values); err != nil {
			return 0, err
		}
	}
	return n, rows.Err()
}

func (t *Tx) lastID(ctx context.Context, of table) (id int64, err error) {
	switch {
	case of.serial == "":
	case t.store.onSQLite():
		err = t.QueryRowContext(ctx, "SELECT COALESCE(MAX(seq), 0) FROM sqlite_sequence WHERE name = $1", of.name).Scan(&id)
	default:
		err = t.QueryRowContext(ctx, "SELECT COALESCE(pg_sequence_last_value(pg_get_serial_sequence($1, $2)), 0)", of.name, of.serial).Scan(&id)
	}
	return id, err
}

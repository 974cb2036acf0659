package storage

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
)

// CheckDatabase reads all of a SQLite database, and returns what is wrong with its pages, indexes and keys.
// PostgreSQL looks after its own, so there it returns nothing.
func (s *Store) CheckDatabase(ctx context.Context) (faults []string, err error) {
	if !s.OnSQLite() {
		return nil, nil
	}
	err = s.Read(ctx, func(tx *Tx) (err error) {
		faults, err = texts(ctx, tx.tx, `SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok' UNION ALL
			SELECT format('row %d of %s refers to a missing row of %s', rowid, "table", parent) FROM pragma_foreign_key_check`)
		return err
	})
	return faults, err
}

// CheckFiles reads every file, and returns a line for each that is missing or no longer matches its hash.
func (s *Store) CheckFiles(ctx context.Context) (faults []string, err error) {
	_, lost, err := s.ReadFiles(ctx, nil)
	if err != nil {
		return nil, err
	}
	err = s.Read(ctx, func(tx *Tx) error {
		for _, hash := range lost {
			names, err := texts(ctx, tx.tx, tx.dialect("SELECT DISTINCT name FROM assets WHERE $1 IN (hash, large_hash, small_hash)"), hash)
			if err != nil {
				return err
			}
			faults = append(faults, fmt.Sprintf("%s/%s is missing or damaged; it serves %q", hash[:2], hash, names))
		}
		return nil
	})
	return faults, err
}

// ReadFiles reads each file that is stored, or should be, and sorts them into sound and lost. Unless to is nil,
// it copies each to the writer that to gives it.
func (s *Store) ReadFiles(ctx context.Context, to func(hash string) (io.Writer, error)) (sound, lost []string, err error) {
	var named []string
	err = s.Read(ctx, func(tx *Tx) (err error) {
		named, err = texts(ctx, tx.tx, "SELECT hash FROM assets UNION SELECT large_hash FROM assets UNION SELECT small_hash FROM assets")
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	stored, err := s.Blobs.shelf.hashes(ctx)
	if err != nil {
		return nil, nil, err
	}
	all := slices.DeleteFunc(append(stored, named...), func(name string) bool { return !isHash(name) })
	slices.Sort(all)
	for _, hash := range slices.Compact(all) {
		switch err := s.readFile(ctx, hash, to); {
		case err == nil:
			sound = append(sound, hash)
		case errors.Is(err, fs.ErrNotExist), errors.Is(err, errAltered):
			lost = append(lost, hash)
		default:
			return nil, nil, fmt.Errorf("file %s: %w", hash, err)
		}
	}
	return sound, lost, nil
}

func (s *Store) readFile(ctx context.Context, hash string, to func(hash string) (io.Writer, error)) error {
	file, err := s.Blobs.Open(ctx, hash)
	if err != nil {
		return err
	}
	defer file.Close()
	if to == nil {
		return CopyChecked(ctx, io.Discard, file, hash)
	}
	w, err := to(hash)
	if err != nil {
		return err
	}
	return CopyChecked(ctx, w, file, hash)
}

var errAltered = errors.New("its content does not match its hash")

// CopyChecked copies r to w, and fails unless it had the given SHA-256.
func CopyChecked(ctx context.Context, w io.Writer, r io.Reader, want string) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	sum := sha256.New()
	if _, err := io.Copy(io.MultiWriter(w, sum), r); err != nil {
		return err
	}
	if hex.EncodeToString(sum.Sum(nil)) != want {
		return errAltered
	}
	return nil
}

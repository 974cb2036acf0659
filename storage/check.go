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
	"strings"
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
	return s.describeFiles(ctx, lost, "missing or damaged")
}

// MissingFiles returns a line for each file that the database names and the store does not list. It reads none.
func (s *Store) MissingFiles(ctx context.Context) (faults []string, err error) {
	named, stored, err := s.listFiles(ctx)
	if err != nil {
		return nil, err
	}
	missing := slices.DeleteFunc(named, func(hash string) bool {
		_, found := slices.BinarySearch(stored, hash)
		return found
	})
	return s.describeFiles(ctx, missing, "missing")
}

func (s *Store) describeFiles(ctx context.Context, hashes []string, fault string) (lines []string, err error) {
	err = s.Read(ctx, func(tx *Tx) error {
		columns, err := hashColumns(ctx, tx)
		if err != nil {
			return err
		}
		uploadedAs := "SELECT DISTINCT name FROM assets WHERE $1 IN (" + strings.Join(columns, ", ") + ")"
		for _, hash := range hashes {
			names, err := tx.Texts(ctx, uploadedAs, hash)
			if err != nil {
				return err
			}
			lines = append(lines, fmt.Sprintf("%s/%s is %s; it serves %q", hash[:2], hash, fault, names))
		}
		return nil
	})
	return lines, err
}

// SampleFiles fails when the files have gone, as with a disk that is not mounted or the wrong bucket. It looks for a
// few, spread from the oldest to the newest, and so is cheap enough for a probe. It lets fewer than half be missing,
// since one lost file is no reason to take every node out of service.
func (s *Store) SampleFiles(ctx context.Context) error {
	const spread = `WITH eighths (n) AS (VALUES (1), (2), (3), (4), (5), (6), (7), (8))
		SELECT hash FROM assets WHERE id IN (
			SELECT (SELECT MIN(id) FROM assets WHERE id > (SELECT MAX(id) - 1 FROM assets) * (n - 1) / 7) FROM eighths)`
	var sample []string
	err := s.Read(ctx, func(tx *Tx) (err error) {
		sample, err = tx.Texts(ctx, spread)
		return err
	})
	if err != nil {
		return err
	}
	var missing int
	for _, hash := range sample {
		file, err := s.Blobs.Open(ctx, hash)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			missing++
		case err != nil:
			return err
		default:
			_ = file.Close()
		}
	}
	if missing > 0 && 2*missing >= len(sample) {
		return fmt.Errorf("%d of %d files that were looked for are missing; lingxi doctor names all", missing, len(sample))
	}
	return nil
}

// hashColumns returns the columns of assets that name a file. Data is also backed up and checked before it is migrated.
func hashColumns(ctx context.Context, tx *Tx) ([]string, error) {
	const firstWithMeshes, firstWithMediumPreviews = 38, 40
	columns := []string{"hash", "large_hash", "small_hash"}
	format, err := tx.Format(ctx)
	if format >= firstWithMeshes {
		columns = append(columns, "light_hash")
	}
	if format >= firstWithMediumPreviews {
		columns = append(columns, "medium_hash")
	}
	return columns, err
}

// listFiles returns the hashes that the database names, and then those that are stored, in order.
func (s *Store) listFiles(ctx context.Context) (named, stored []string, err error) {
	err = s.Read(ctx, func(tx *Tx) error {
		columns, err := hashColumns(ctx, tx)
		if err == nil {
			named, err = tx.Texts(ctx, "SELECT "+strings.Join(columns, " FROM assets UNION SELECT ")+" FROM assets")
		}
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	stored, err = s.Blobs.shelf.hashes(ctx)
	return slices.DeleteFunc(named, func(name string) bool { return !isHash(name) }), stored, err
}

// ReadFiles reads each file that is stored, or should be, and sorts them into sound and lost. Unless to is nil,
// it copies each to the writer that to gives it.
func (s *Store) ReadFiles(ctx context.Context, to func(hash string) (io.Writer, error)) (sound, lost []string, err error) {
	named, stored, err := s.listFiles(ctx)
	if err != nil {
		return nil, nil, err
	}
	all := slices.Concat(named, stored)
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

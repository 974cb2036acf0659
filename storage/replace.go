package storage

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// sqliteFiles are the database and its write-ahead log.
var sqliteFiles = []string{sqliteFile, sqliteFile + "-wal", sqliteFile + "-shm"}

// ReplaceSQLite has fill build a new database, and puts that in place of the old, which may be too damaged or too new
// to open. The old one moves to the new folder keepIn, or is deleted if that is empty. The store must be claimed,
// and afterwards can only be closed.
func (s *Store) ReplaceSQLite(ctx context.Context, keepIn string, fill func(*Store) error) error {
	scratch := filepath.Join(s.dir, "restoring")
	if err := os.RemoveAll(scratch); err != nil { // A restore that was killed leaves it.
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	if err := buildSQLite(ctx, scratch, fill); err != nil {
		return err
	}

	setAside := os.Remove
	if keepIn != "" {
		if err := os.MkdirAll(keepIn, 0o700); err != nil {
			return err
		}
		setAside = func(path string) error { return os.Rename(path, filepath.Join(keepIn, filepath.Base(path))) }
	}
	if err := errors.Join(s.reader.Close(), s.writer.Close()); err != nil {
		return err
	}
	for _, name := range sqliteFiles {
		if err := setAside(filepath.Join(s.dir, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if err := os.Rename(filepath.Join(scratch, sqliteFile), filepath.Join(s.dir, sqliteFile)); err != nil {
		return err
	}
	return syncDir(s.dir)
}

func buildSQLite(ctx context.Context, dir string, fill func(*Store) error) error {
	fresh, err := Open(ctx, Config{Dir: dir})
	if err != nil {
		return err
	}
	if err = fill(fresh); err == nil {
		// Closing would do this too, but says nothing when the disk is too full for it.
		_, err = fresh.writer.ExecContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)")
	}
	return errors.Join(explainFull(err), fresh.Close())
}

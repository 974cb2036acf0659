package storage

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// partial is in the name of an archive until it is whole.
const partial = ".partial-"

// BackUp writes the database, with its keys and unfinished jobs, and the files to a new archive at path.
// It works beside a running server, and leaves data of an older format as it is.
func BackUp(ctx context.Context, cfg Config, path string) (Manifest, error) {
	if _, err := os.Lstat(path); err == nil {
		return Manifest{}, fmt.Errorf("%s exists already; give the backup a new name", path)
	}
	s, err := connect(ctx, cfg)
	if err != nil {
		return Manifest{}, err
	}
	defer func() { _ = s.Close() }()
	if err := s.createIfEmpty(ctx); err != nil {
		return Manifest{}, err
	}
	return s.save(ctx, path, true)
}

// createIfEmpty migrates a store that nobody has used, so that it has tables to read.
func (s *Store) createIfEmpty(ctx context.Context) error {
	used, err := s.holdsData(ctx)
	if err != nil || used {
		return err
	}
	return s.migrate(ctx)
}

// save writes an archive that only its owner can read. Nothing appears at path until all of it is on the disk.
func (s *Store) save(ctx context.Context, path string, withFiles bool) (Manifest, error) {
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+partial)
	if err != nil {
		return Manifest{}, fmt.Errorf("cannot write %s; see that its folder exists and is writable: %w", path, explainFull(err))
	}
	defer func() { _ = os.Remove(file.Name()) }()
	manifest, err := s.writeArchive(ctx, file, withFiles)
	if err == nil {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		return Manifest{}, explainFull(err)
	}
	return manifest, syncDir(filepath.Dir(path))
}

// saveDatabase archives the database before a step that rewrites it, and returns the path, or "" if it holds nothing.
// The files are left out, since no such step touches them.
func (s *Store) saveDatabase(ctx context.Context, label string) (string, error) {
	if used, err := s.holdsData(ctx); err != nil || !used {
		return "", err
	}
	path, err := s.safetyPath(label)
	if err != nil {
		return "", err
	}
	_, err = s.save(ctx, path+".zip", false)
	return path + ".zip", err
}

// safetyPath returns a new name in the folder of copies that nobody asked for.
func (s *Store) safetyPath(label string) (string, error) {
	dir := filepath.Join(s.dir, "safety")
	return filepath.Join(dir, label+time.Now().UTC().Format("-20060102-150405.000")), os.MkdirAll(dir, 0o700)
}

package storage

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// ErrHoldsData is the refusal to restore or move onto a studio.
var ErrHoldsData = errors.New("the database holds data already")

// Restored says what a restore did.
type Restored struct {
	Manifest

	// Replaced is where the database that was replaced now lies, or empty if there was none.
	Replaced string
}

// Restore makes the store hold the archive at path, which may be of the other engine or of an older format.
// It verifies the archive first, refuses beside a running server, and overwrites data only if replace is set.
// The database changes all at once or not at all, and files are only ever added.
func Restore(ctx context.Context, cfg Config, path string, replace bool) (Restored, error) {
	a, err := openArchive(ctx, path)
	if err != nil {
		return Restored{}, err
	}
	defer a.zip.Close()
	s, release, err := claimTarget(ctx, cfg, replace)
	if err != nil {
		return Restored{}, err
	}
	defer release()
	replaced, err := s.restore(ctx, a)
	return Restored{Manifest: a.Manifest, Replaced: replaced}, err
}

// claimed connects to a store that no server is using, and keeps it so until release closes it.
func claimed(ctx context.Context, cfg Config) (s *Store, release func(), err error) {
	if s, err = connect(ctx, cfg); err != nil {
		return nil, nil, err
	}
	unlock, err := s.claim(ctx)
	if err != nil {
		return nil, nil, errors.Join(err, s.Close())
	}
	return s, func() { unlock(); _ = s.Close() }, nil
}

func claimTarget(ctx context.Context, cfg Config, replace bool) (*Store, func(), error) {
	s, release, err := claimed(ctx, cfg)
	if err != nil || replace {
		return s, release, err
	}
	switch used, err := s.holdsData(ctx); {
	case err != nil:
		release()
		return nil, nil, fmt.Errorf("%w, which cannot be read (%w)", ErrHoldsData, err)
	case used:
		release()
		return nil, nil, ErrHoldsData
	}
	return s, release, nil
}

func (s *Store) restore(ctx context.Context, a *archive) (replaced string, err error) {
	if err := s.Blobs.addAll(ctx, a.Files, a.file); err != nil {
		return "", err
	}
	if s.onSQLite() {
		return s.swap(ctx, a)
	}
	if replaced, err = s.saveDatabase(ctx, "replaced"); err != nil {
		return "", fmt.Errorf("cannot save the data that would be replaced; restore into an empty database instead: %w", err)
	}
	if err := s.migrate(ctx); err != nil {
		return "", err
	}
	return replaced, s.load(ctx, a)
}

// swap builds a new SQLite file and puts it in place of the old, which may be too damaged or too new to open.
func (s *Store) swap(ctx context.Context, a *archive) (replaced string, err error) {
	scratch := filepath.Join(s.dir, "restoring")
	if err := os.RemoveAll(scratch); err != nil { // A restore that was killed leaves it.
		return "", err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	fresh, err := Open(ctx, Config{Dir: scratch})
	if err != nil {
		return "", err
	}
	if err = fresh.load(ctx, a); err == nil {
		// Closing would do this too, but says nothing when the disk is too full for it.
		_, err = fresh.writer.ExecContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)")
	}
	if err := errors.Join(explainFull(err), fresh.Close()); err != nil {
		return "", err
	}

	setAside := os.Remove
	if used, err := s.holdsData(ctx); used || err != nil {
		if replaced, err = s.safetyPath("replaced"); err != nil {
			return "", err
		}
		if err := os.Mkdir(replaced, 0o700); err != nil {
			return "", err
		}
		setAside = func(path string) error { return os.Rename(path, filepath.Join(replaced, filepath.Base(path))) }
	}
	if err := errors.Join(s.reader.Close(), s.writer.Close()); err != nil {
		return "", err
	}
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if err := setAside(filepath.Join(s.dir, sqliteFile+suffix)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	if err := os.Rename(filepath.Join(scratch, sqliteFile), filepath.Join(s.dir, sqliteFile)); err != nil {
		return "", err
	}
	return replaced, syncDir(s.dir)
}

// addAll stores files, over any damaged copy, and then checks that the shelf lists each one.
func (b *Blobs) addAll(ctx context.Context, hashes []string, open func(hash string) (io.ReadCloser, error)) error {
	for _, hash := range hashes {
		file, err := open(hash)
		if err != nil {
			return err
		}
		_, err = b.Put(ctx, file)
		if err := errors.Join(err, file.Close(), ctx.Err()); err != nil {
			return fmt.Errorf("file %s: %w", hash, err)
		}
	}
	stored, err := b.shelf.hashes(ctx)
	if err != nil {
		return err
	}
	for _, hash := range hashes {
		if _, found := slices.BinarySearch(stored, hash); !found {
			return fmt.Errorf("file %s was stored, but is not there; check LINGXI_BLOB_URL, and try again", hash)
		}
	}
	return nil
}

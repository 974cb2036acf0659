// Package backup writes a studio to an archive, by hand, daily or before a migration, and brings it back from one.
package backup

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/lingxi-zaowu/lingxi/storage"
)

// Write writes the database, with its keys and unfinished jobs, and the files to a new archive at path.
// It works beside a running server, and leaves data of an older format as it is.
func Write(ctx context.Context, cfg storage.Config, path string) (Manifest, error) {
	if _, err := os.Lstat(path); err == nil {
		return Manifest{}, fmt.Errorf("%s exists already; give the backup a new name", path)
	}
	if err := storage.Find(ctx, cfg); err != nil {
		return Manifest{}, err
	}
	store, err := storage.Connect(ctx, cfg)
	if err != nil {
		return Manifest{}, err
	}
	defer func() { _ = store.Close() }()
	return save(ctx, store, path, withFiles)
}

// Open is like [storage.Open], but it saves a SQLite database before migrating it, and does not migrate if it cannot.
func Open(ctx context.Context, cfg storage.Config) (*storage.Store, error) {
	store, err := storage.Connect(ctx, cfg)
	if err != nil {
		return nil, err
	}
	err = store.Migrate(ctx, func(format int64) error {
		if !store.OnSQLite() {
			return nil
		}
		if _, err := saveForSafety(ctx, store, fmt.Sprintf("format-%d", format)); err != nil {
			return fmt.Errorf("cannot take the backup that comes first: %w", err)
		}
		return nil
	})
	if err != nil {
		return nil, errors.Join(err, store.Close())
	}
	return store, nil
}

// saveForSafety archives the database before a step that rewrites it, and returns the path, or "" if it holds nothing.
// The files are left out, since no such step touches them.
func saveForSafety(ctx context.Context, store *storage.Store, label string) (string, error) {
	used, err := store.HoldsData(ctx)
	if err != nil || !used {
		return "", err
	}
	path := safetyPath(store, label) + ".zip"
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	_, err = save(ctx, store, path, withoutFiles)
	return path, err
}

// safetyPath returns a new name in the folder of copies that nobody asked for.
func safetyPath(store *storage.Store, label string) string {
	return filepath.Join(store.Dir(), storage.SafetyFolder, label+time.Now().UTC().Format("-20060102-150405.000"))
}

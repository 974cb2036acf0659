package storagetest

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/lingxi-zaowu/lingxi/storage"
)

const sqliteFile = "lingxi.db"

// emptyDatabase is the file that the migrations leave. They take longer than most tests, so they run once.
var emptyDatabase = sync.OnceValues(func() ([]byte, error) {
	dir, err := os.MkdirTemp("", "lingxi-test-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	store, err := storage.Open(context.Background(), storage.Config{Dir: dir})
	if err != nil {
		return nil, err
	}
	if err := store.Close(); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(dir, sqliteFile))
})

// OpenMigrated is a quicker [Open], for a test that is not about how a store is made.
// On SQLite, a new store starts as a copy of one that has been migrated.
func OpenMigrated(t testing.TB, cfg storage.Config) *storage.Store {
	t.Helper()
	path := filepath.Join(cfg.Dir, sqliteFile)
	if _, err := os.Stat(path); cfg.DatabaseURL == "" && errors.Is(err, fs.ErrNotExist) {
		content, err := emptyDatabase()
		must(t, err)
		must(t, os.MkdirAll(cfg.Dir, 0o700))
		must(t, os.WriteFile(path, content, 0o600))
	}
	return Open(t, cfg)
}

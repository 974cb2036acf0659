package storage

import (
	"bytes"
	"context"
	"embed"
	"fmt"
	"io/fs"
	"log/slog"
	"path/filepath"
	"testing/fstest"
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/rivermigrate"
)

//go:embed migrations/*.sql
var migrations embed.FS

// migrate brings our tables and the queue's up to date.
func (s *Store) migrate(ctx context.Context) error {
	unlock, err := s.lockMigrations(ctx)
	if err != nil {
		return err
	}
	defer unlock()

	provider, err := s.migrationProvider()
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if stored > known {
		return fmt.Errorf("the data has format %d, but this program knows only up to %d; upgrade Lingxi", stored, known)
	}
	queue, err := rivermigrate.New(s.driver, &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	_, err = queue.Migrate(ctx, rivermigrate.DirectionUp, nil)
	return err
}

// lockMigrations lets processes that start together migrate one after the other.
func (s *Store) lockMigrations(ctx context.Context) (unlock func(), err error) {
	if s.onSQLite() {
		file := flock.New(filepath.Join(s.dir, "migrate.lock"))
		_, err := file.TryLockContext(ctx, 20*time.Millisecond)
		return func() { _ = file.Close() }, err
	}
	pooled, err := s.listener.Acquire(ctx)
	if err != nil {
		return nil, err
	}
	session := pooled.Hijack()
	unlock = func() { _ = session.Close(context.WithoutCancel(ctx)) }
	if _, err := session.Exec(ctx, "SELECT pg_advisory_lock(hashtextextended(current_schema() || 'migrate', 0))"); err != nil {
		unlock()
		return nil, err
	}
	return unlock, nil
}

func (s *Store) migrationProvider() (*goose.Provider, error) {
	names, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return nil, err
	}
	dialect, files := goose.DialectPostgres, fstest.MapFS{}
	for _, name := range names {
		text, err := migrations.ReadFile(name)
		if err != nil {
			return nil, err
		}
		if s.onSQLite() {
			// SQLite accepts BIGSERIAL, and then fills the column with NULLs.
			dialect = goose.DialectSQLite3
			text = bytes.ReplaceAll(text, []byte("BIGSERIAL PRIMARY KEY"), []byte("INTEGER PRIMARY KEY AUTOINCREMENT"))
		}
		files[filepath.Base(name)] = &fstest.MapFile{Data: text}
	}
	return goose.NewProvider(dialect, s.writer, files)
}

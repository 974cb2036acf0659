package storage

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"path"
	"path/filepath"
	"strings"
	"testing/fstest"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/rivermigrate"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// migration takes the data to a format, which is the number in its file's name.
type migration struct {
	format     int64
	name, text string
}

// migrations holds every migration, in order.
var migrations = func() (all []migration) {
	names, _ := fs.Glob(migrationFiles, "migrations/*.sql")
	for _, name := range names {
		text, readErr := migrationFiles.ReadFile(name)
		format, err := goose.NumericComponent(name)
		if err := errors.Join(readErr, err); err != nil {
			panic(err)
		}
		all = append(all, migration{format: format, name: path.Base(name), text: string(text)})
	}
	return all
}()

// Format is the format in which this program keeps data: the number of its last migration.
func Format() int64 { return migrations[len(migrations)-1].format }

// sql returns the migration in an engine's dialect. SQLite accepts BIGSERIAL, and then fills the column with NULLs.
func (m migration) sql(sqlite bool) string {
	if sqlite {
		return strings.ReplaceAll(m.text, "BIGSERIAL PRIMARY KEY", "INTEGER PRIMARY KEY AUTOINCREMENT")
	}
	return m.text
}

// RefuseNewer returns an error if what has a format that this program does not know yet.
func RefuseNewer(what string, format int64) error {
	if format > Format() {
		return fmt.Errorf("%s has format %d, but this program knows only up to %d; upgrade Lingxi", what, format, Format())
	}
	return nil
}

// Format returns the format of the stored data, or 0 before the first migration. It fails on one that is too new.
func (t *Tx) Format(ctx context.Context) (format int64, err error) {
	exists := "SELECT to_regclass('goose_db_version') IS NOT NULL"
	if t.store.OnSQLite() {
		exists = "SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'goose_db_version')"
	}
	var migrated bool
	if err := t.QueryRowContext(ctx, exists).Scan(&migrated); err != nil || !migrated {
		return 0, err
	}
	if err := t.QueryRowContext(ctx, "SELECT COALESCE(MAX(version_id), 0) FROM goose_db_version").Scan(&format); err != nil {
		return 0, err
	}
	return format, RefuseNewer("the data", format)
}

func (s *Store) format(ctx context.Context) (format int64, err error) {
	err = s.Read(ctx, func(tx *Tx) (err error) {
		format, err = tx.Format(ctx)
		return err
	})
	return format, err
}

// Migrate brings our tables and the queue's up to date. If there is anything to do, it first calls before,
// which may be nil, with the format that it found. No other process migrates meanwhile.
func (s *Store) Migrate(ctx context.Context, before func(format int64) error) error {
	if err := s.migrate(ctx, before); err != nil {
		return fmt.Errorf("migrate the database: %w", s.explain(err))
	}
	return nil
}

func (s *Store) migrate(ctx context.Context, before func(format int64) error) error {
	unlock, err := s.lockMigrations(ctx)
	if err != nil {
		return err
	}
	defer unlock()

	format, err := s.format(ctx)
	if err != nil {
		return err
	}
	queue, err := rivermigrate.New(s.driver, &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	applied, err := queue.ExistingVersions(ctx)
	if err != nil {
		return fmt.Errorf("cannot tell the job queue's format; if a newer program has used the data, upgrade Lingxi: %w", err)
	}
	if format == Format() && len(applied) == len(queue.AllVersions()) {
		return nil
	}
	if before != nil {
		if err := before(format); err != nil {
			return err
		}
	}
	if err := s.migrateTo(ctx, Format()); err != nil {
		return err
	}
	_, err = queue.Migrate(ctx, rivermigrate.DirectionUp, nil)
	return err
}

// lockMigrations lets processes that start together migrate one after the other.
func (s *Store) lockMigrations(ctx context.Context) (unlock func(), err error) {
	if s.OnSQLite() {
		file := flock.New(filepath.Join(s.dir, "migrate.lock"))
		_, err := file.TryLockContext(ctx, lockPoll)
		return func() { _ = file.Close() }, err
	}
	session, err := s.session(ctx)
	if err != nil {
		return nil, err
	}
	unlock = func() { hangUp(ctx, session) }
	if _, err := session.Exec(ctx, "SELECT pg_advisory_lock(hashtextextended(current_schema() || 'migrate', 0))"); err != nil {
		unlock()
		return nil, err
	}
	return unlock, nil
}

func (s *Store) migrateTo(ctx context.Context, format int64) error {
	dialect, files := goose.DialectPostgres, fstest.MapFS{}
	if s.OnSQLite() {
		dialect = goose.DialectSQLite3
	}
	for _, m := range migrations {
		files[m.name] = &fstest.MapFile{Data: []byte(m.sql(s.OnSQLite()))}
	}
	provider, err := goose.NewProvider(dialect, s.writer, files)
	if err == nil {
		_, err = provider.UpTo(ctx, format)
	}
	return err
}

// replay runs the migrations between two formats inside tx, without goose, so that a restore is all or nothing.
func replay(ctx context.Context, tx *sql.Tx, sqlite bool, from, to int64) error {
	for _, m := range migrations {
		if from < m.format && m.format <= to {
			up, _, _ := strings.Cut(m.sql(sqlite), "-- +goose Down")
			if _, err := tx.ExecContext(ctx, strings.TrimSpace(up)); err != nil {
				return fmt.Errorf("%s: %w", m.name, err)
			}
		}
	}
	return nil
}

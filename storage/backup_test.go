package storage_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

const addUser = "INSERT INTO users (name, roles, created_at) VALUES ($1, '', 1)"

func backUp(t *testing.T, cfg storage.Config) (string, storage.Manifest) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "studio.zip")
	manifest, err := storage.BackUp(t.Context(), cfg, path)
	must(t, err)
	return path, manifest
}

func TestABackupIsOfOneMomentWhileWritesGoOn(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		store := storagetest.Open(t, cfg)
		// Each write adds a file, a row to an early table and to a late one, and a job.
		write := func(n int) error {
			hash, err := store.Blobs.Put(t.Context(), strings.NewReader(fmt.Sprint(n)))
			return errors.Join(err, store.Write(t.Context(), func(tx *storage.Tx) error {
				_, asset := tx.ExecContext(t.Context(), `INSERT INTO assets (hash, name, media_type, size, width, height, large_hash, small_hash,
					uploader, created_at) VALUES ($1, '', '', 1, 0, 0, '', '', '', 1)`, hash)
				_, user := tx.ExecContext(t.Context(), addUser, "成员")
				return errors.Join(asset, user, tx.Enqueue(t.Context(), greeting{}))
			}))
		}
		must(t, write(0))
		writing, stop := context.WithCancel(t.Context())
		var writer errgroup.Group
		writer.Go(func() (err error) {
			for n := 1; writing.Err() == nil && err == nil; n++ {
				err = write(n)
			}
			return err
		})
		defer func() { stop(); must(t, writer.Wait()) }()

		_, saved := backUp(t, cfg)
		for _, table := range saved.Tables {
			if (table.Name == "assets" || table.Name == "users") && table.Rows != saved.Jobs {
				t.Errorf("%s has %d rows, beside %d jobs", table.Name, table.Rows, saved.Jobs)
			}
		}
		if saved.Jobs == 0 || len(saved.Files) < int(saved.Jobs) || saved.Loss() != nil {
			t.Errorf("%d writes left %d files, %v", saved.Jobs, len(saved.Files), saved.Loss())
		}
	})
}

func TestABackupKeepsItsKeysToItsOwner(t *testing.T) {
	path, manifest := backUp(t, storage.Config{Dir: t.TempDir()})
	info, err := os.Stat(path)
	must(t, err)
	if files, _ := os.ReadDir(filepath.Dir(path)); info.Mode().Perm() != 0o600 || len(files) != 1 || !manifest.Empty() {
		t.Errorf("the mode is %v, beside it are %v, and it has %d rows", info.Mode(), files, manifest.Rows())
	}
}

func TestEachDayHasOneBackupAndTheOldestGo(t *testing.T) {
	t.Parallel()
	store, dir := storagetest.Open(t, storage.Config{Dir: t.TempDir()}), t.TempDir()
	for _, name := range []string{"lingxi-2026-12-30.zip", "lingxi-2026-12-31.zip", "lingxi-2026-12-31.zip.partial-1", "lingxi-mine.zip"} {
		must(t, os.WriteFile(filepath.Join(dir, name), nil, 0o600))
	}
	// start runs a server on a day of January until it has looked for that day's backup.
	start := func(day int, want string) {
		t.Helper()
		must(t, exec(t, store, "DELETE FROM river_job"))
		queue := store.NewQueue(slog.New(slog.NewTextHandler(t.Output(), nil)))
		queue.BackUpDaily(dir, 2, func() time.Time { return time.Date(2027, 1, day, 0, 0, 0, 0, time.FixedZone("", 8*60*60)) })
		must(t, queue.Start(t.Context()))
		defer func() { must(t, queue.Stop(t.Context())) }()
		await(t, "the job", func() bool { return number(t, store, "SELECT COUNT(*) FROM river_job WHERE state = 'completed'") == 1 })
		names, _ := fs.Glob(os.DirFS(dir), "lingxi-*")
		if got := strings.NewReplacer("lingxi-", "", ".zip", "").Replace(strings.Join(names, " ")); got != want {
			t.Errorf("on day %d there are %s, want %s", day, got, want)
		}
	}
	start(1, "2026-12-30 2026-12-31 2026-12-31.partial-1 mine") // An empty studio pushes nothing out.
	must(t, exec(t, store, addUser, "成员"))
	start(1, "2026-12-31 2027-01-01 mine")
	start(1, "2026-12-31 2027-01-01 mine")
	start(2, "2027-01-01 2027-01-02 mine")
}

func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

func TestAMigrationIsPrecededByABackupThatEitherEngineRestores(t *testing.T) {
	t.Parallel()
	const older = 6
	cfg := storage.Config{Dir: t.TempDir()}
	old, err := storage.OpenAt(t.Context(), cfg, older)
	must(t, err)
	must(t, errors.Join(exec(t, old, addUser, "成员"), old.Close()))
	if _, saved := backUp(t, cfg); saved.Format != older {
		t.Errorf("taking a backup migrated the data to format %d", saved.Format)
	}

	for range 2 {
		must(t, storagetest.Open(t, cfg).Close())
	}
	copies, _ := filepath.Glob(filepath.Join(cfg.Dir, "safety", "format-6-*.zip"))
	if all, _ := os.ReadDir(filepath.Join(cfg.Dir, "safety")); len(copies) != 1 || len(all) != 1 {
		t.Fatalf("the copies are %v", all)
	}
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		restored, err := storage.Restore(t.Context(), cfg, copies[0], false)
		must(t, err)
		if slices.ContainsFunc(restored.Tables, func(table storage.Table) bool { return table.Name == "projects" }) {
			t.Error("the copy was taken after the migration")
		}
		if n := number(t, storagetest.Open(t, cfg), "SELECT COUNT(*) FROM users LEFT JOIN projects ON owner_id = users.id"); n != 1 {
			t.Errorf("there are %d people, want 1", n)
		}
	})
}

func TestAMigrationWaitsUntilItsBackupCanBeWritten(t *testing.T) {
	cfg := storage.Config{Dir: t.TempDir()}
	old, err := storage.OpenAt(t.Context(), cfg, 6)
	must(t, err)
	must(t, errors.Join(exec(t, old, addUser, "成员"), old.Close(), os.WriteFile(filepath.Join(cfg.Dir, "safety"), nil, 0o600)))
	if _, err := storage.Open(t.Context(), cfg); err == nil || !strings.Contains(err.Error(), "backup") {
		t.Errorf("got %v", err)
	}
	if _, saved := backUp(t, cfg); saved.Format != 6 {
		t.Errorf("the data has format %d", saved.Format)
	}
}

func TestNewerDataIsRefusedBeforeAnythingChanges(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		newer, err := storage.OpenAt(t.Context(), cfg, 1) // So there are migrations left that this program could run.
		must(t, err)
		defer func() { must(t, newer.Close()) }()
		must(t, exec(t, newer, "INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)"))
		_, opening := storage.Open(t.Context(), cfg)
		_, saving := storage.BackUp(t.Context(), cfg, filepath.Join(t.TempDir(), "studio.zip"))
		for _, err := range []error{opening, saving} {
			if err == nil || !strings.Contains(err.Error(), "upgrade Lingxi") {
				t.Errorf("got %v, want advice to upgrade", err)
			}
		}
		if n := number(t, newer, "SELECT COUNT(*) FROM goose_db_version WHERE version_id > 0"); n != 2 {
			t.Errorf("%d migrations are recorded, want 2", n)
		}
	})
}

package storage_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/backup"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

const addUser = "INSERT INTO users (name, roles, created_at) VALUES ($1, '', 1)"

func backUp(t *testing.T, cfg storage.Config) (string, backup.Manifest) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "studio.zip")
	manifest, err := backup.Write(t.Context(), cfg, path)
	must(t, err)
	return path, manifest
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
		store, err := backup.Open(t.Context(), cfg)
		must(t, err)
		must(t, store.Close())
	}
	copies, _ := filepath.Glob(filepath.Join(cfg.Dir, "safety", "format-6-*.zip"))
	if all, _ := os.ReadDir(filepath.Join(cfg.Dir, "safety")); len(copies) != 1 || len(all) != 1 {
		t.Fatalf("the copies are %v", all)
	}
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		restored, err := backup.Restore(t.Context(), cfg, copies[0], false)
		must(t, err)
		if slices.ContainsFunc(restored.Tables, func(table backup.Table) bool { return table.Name == "projects" }) {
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
	if _, err := backup.Open(t.Context(), cfg); err == nil || !strings.Contains(err.Error(), "backup") {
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
		_, opening := backup.Open(t.Context(), cfg)
		_, saving := backup.Write(t.Context(), cfg, filepath.Join(t.TempDir(), "studio.zip"))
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

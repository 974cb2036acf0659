package backup_test

import (
	"path/filepath"
	"testing"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/backup"
)

const addUser = "INSERT INTO users (name, roles, created_at) VALUES ($1, '', 1)"

func backUp(t *testing.T, cfg storage.Config) (string, backup.Manifest) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "studio.zip")
	manifest, err := backup.Write(t.Context(), cfg, path)
	must(t, err)
	return path, manifest
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func exec(t *testing.T, store *storage.Store, statement string, args ...any) error {
	return store.Write(t.Context(), func(tx *storage.Tx) error {
		_, err := tx.ExecContext(t.Context(), statement, args...)
		return err
	})
}

func number(t *testing.T, store *storage.Store, query string) (n int) {
	t.Helper()
	must(t, store.Read(t.Context(), func(tx *storage.Tx) error { return tx.QueryRowContext(t.Context(), query).Scan(&n) }))
	return n
}

type greeting struct{ Name string }

func (greeting) Kind() string { return "greeting" }

func enqueue(t *testing.T, store *storage.Store, name string) {
	t.Helper()
	must(t, store.Write(t.Context(), func(tx *storage.Tx) error { return tx.Enqueue(t.Context(), greeting{name}) }))
}

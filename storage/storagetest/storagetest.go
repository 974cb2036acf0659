// Package storagetest gives tests a real, empty store on each engine.
package storagetest

import (
	"context"
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/storage"
)

// Each runs test once on SQLite and once on PostgreSQL, with the settings of a store that does not exist yet.
// PostgreSQL is skipped unless LINGXI_TEST_POSTGRES holds the URL of a server.
func Each(t *testing.T, test func(*testing.T, storage.Config)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, storage.Config{Dir: t.TempDir()}) })
	t.Run("postgres", func(t *testing.T) { test(t, storage.Config{Dir: t.TempDir(), DatabaseURL: Postgres(t)}) })
}

// Open opens a store and closes it when the test ends.
func Open(t testing.TB, cfg storage.Config) *storage.Store {
	t.Helper()
	store, err := storage.Open(t.Context(), cfg)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := store.Close(); err != nil {
			t.Error(err)
		}
	})
	return store
}

// Postgres returns a URL that leads to an empty schema of the test's own, or skips the test as [Each] does.
func Postgres(t *testing.T) string {
	t.Helper()
	server := os.Getenv("LINGXI_TEST_POSTGRES")
	if server == "" {
		t.Skip("no PostgreSQL: set LINGXI_TEST_POSTGRES to a server's URL")
	}
	address, err := url.Parse(server)
	if err != nil {
		t.Fatalf("LINGXI_TEST_POSTGRES: %v", err)
	}
	exec := func(statement string) {
		pool, err := sql.Open("pgx", server)
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = pool.Close() }()
		if _, err := pool.ExecContext(context.Background(), statement); err != nil {
			t.Fatal(err)
		}
	}
	schema := "test_" + strings.ToLower(rand.Text())
	exec("CREATE SCHEMA " + schema)
	t.Cleanup(func() { exec("DROP SCHEMA " + schema + " CASCADE") })

	query := address.Query()
	query.Set("search_path", schema)
	address.RawQuery = query.Encode()
	return address.String()
}

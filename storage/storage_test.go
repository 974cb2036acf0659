package storage_test

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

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

// withCounter runs test on a store with one row, whose n is 0.
func withCounter(t *testing.T, test func(*testing.T, *storage.Store)) {
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		store := storagetest.Open(t, cfg)
		must(t, exec(t, store, "CREATE TABLE counter (id BIGINT, n BIGINT)"))
		must(t, exec(t, store, "INSERT INTO counter VALUES (1, 0)"))
		test(t, store)
	})
}

func TestParametersBindByNumber(t *testing.T) {
	withCounter(t, func(t *testing.T, store *storage.Store) {
		must(t, exec(t, store, "UPDATE counter SET n = $2 WHERE id = $1", 1, 7))
		if n := number(t, store, "SELECT n FROM counter"); n != 7 {
			t.Errorf("n = %d, want 7", n)
		}
	})
}

func TestAFailedAttemptIsUndoneAndTheRestCommits(t *testing.T) {
	withCounter(t, func(t *testing.T, store *storage.Store) {
		must(t, store.Write(t.Context(), func(tx *storage.Tx) error {
			if tx.Attempt(t.Context(), func() error {
				_, added := tx.ExecContext(t.Context(), "UPDATE counter SET n = n + 10")
				_, broken := tx.ExecContext(t.Context(), "UPDATE nothing SET n = 1")
				return errors.Join(added, broken)
			}) == nil {
				t.Error("the attempt did not fail")
			}
			_, err := tx.ExecContext(t.Context(), "UPDATE counter SET n = n + 1")
			return err
		}))
		if n := number(t, store, "SELECT n FROM counter"); n != 1 {
			t.Errorf("n = %d, want 1", n)
		}
	})
}

func TestALockMakesWritersTakeTurns(t *testing.T) {
	withCounter(t, func(t *testing.T, store *storage.Store) {
		const writers = 24
		var group errgroup.Group
		for range writers {
			group.Go(func() error {
				return store.Write(t.Context(), func(tx *storage.Tx) error {
					var n int
					err := errors.Join(tx.Lock(t.Context(), "counter"), tx.QueryRowContext(t.Context(), "SELECT n FROM counter").Scan(&n))
					_, wrote := tx.ExecContext(t.Context(), "UPDATE counter SET n = $1", n+1)
					return errors.Join(err, wrote)
				})
			})
		}
		must(t, group.Wait())
		if n := number(t, store, "SELECT n FROM counter"); n != writers {
			t.Errorf("n = %d, want %d", n, writers)
		}
	})
}

func TestAReadCannotWrite(t *testing.T) {
	withCounter(t, func(t *testing.T, store *storage.Store) {
		if store.Read(t.Context(), func(tx *storage.Tx) error {
			_, err := tx.ExecContext(t.Context(), "UPDATE counter SET n = 1")
			return err
		}) == nil {
			t.Error("the write was taken")
		}
	})
}

func TestProcessesThatStartTogetherAllOpen(t *testing.T) {
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		var group errgroup.Group
		for range 4 {
			group.Go(func() error {
				store, err := storage.Open(t.Context(), cfg)
				if err != nil {
					return err
				}
				return store.Close()
			})
		}
		must(t, group.Wait())
	})
}

func TestANewerJobQueueIsRefused(t *testing.T) {
	cfg := storage.Config{Dir: t.TempDir()}
	must(t, exec(t, storagetest.Open(t, cfg), "INSERT INTO river_migration (line, version) VALUES ('main', 9999)"))
	if _, err := storage.Open(t.Context(), cfg); err == nil || !strings.Contains(err.Error(), "upgrade Lingxi") {
		t.Errorf("got %v, want advice to upgrade", err)
	}
}

func TestSQLiteCommitsDurablyInAnyFolder(t *testing.T) {
	store := storagetest.Open(t, storage.Config{Dir: t.TempDir() + "/灵犀 100%?#"})
	var synchronous int
	must(t, store.Write(t.Context(), func(tx *storage.Tx) error {
		return tx.QueryRowContext(t.Context(), "PRAGMA synchronous").Scan(&synchronous)
	}))
	if full := 2; synchronous != full {
		t.Errorf("synchronous = %d, want %d", synchronous, full)
	}
}

func TestABadURLNamesItsSetting(t *testing.T) {
	for setting, cfg := range map[string]storage.Config{
		"LINGXI_DATABASE_URL": {Dir: t.TempDir(), DatabaseURL: "mysql://root:secret@db/lingxi"},
		"LINGXI_BLOB_URL":     {Dir: t.TempDir(), BlobURL: "ftp://root:secret@files"},
	} {
		_, err := storage.Open(t.Context(), cfg)
		if err == nil || !strings.Contains(err.Error(), setting) || strings.Contains(err.Error(), "secret") {
			t.Errorf("got %v, want an error that names %s and keeps the password", err, setting)
		}
	}
}

package backup_test

import (
	"context"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/backup"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

// calendar keeps two daily backups, on one day of January after another.
type calendar struct {
	t   *testing.T
	day int
	backup.Daily
}

func newCalendar(t *testing.T, dir string) *calendar {
	c := &calendar{t: t}
	now := func() time.Time { return time.Date(2027, 1, c.day, 0, 0, 0, 0, time.UTC) }
	c.Daily = backup.Daily{Dir: dir, Keep: 2, Now: now, Log: slog.New(slog.DiscardHandler)}
	return c
}

// pass adds a person and takes a backup on each of some days, and returns the last backup's error.
func (c *calendar) pass(days int) (err error) {
	for range days {
		c.day++
		must(c.t, exec(c.t, c.Store, addUser, "成员"))
		err = c.Run(c.t.Context())
	}
	return err
}

func expectDays(t *testing.T, dir, want string) {
	t.Helper()
	names, _ := fs.Glob(os.DirFS(dir), "lingxi-*")
	if got := strings.NewReplacer("lingxi-2027-01-", "", ".zip", "").Replace(strings.Join(names, " ")); got != want {
		t.Errorf("the backups are of %s, want %s", got, want)
	}
}

func TestTheLastBackupWithALostFileStaysUntilTheFileIsBack(t *testing.T) {
	t.Parallel()
	c := newCalendar(t, t.TempDir())
	c.Store = storagetest.OpenMigrated(t, storage.Config{Dir: t.TempDir()})
	hash, err := c.Store.Blobs.Put(t.Context(), strings.NewReader("a picture"))
	must(t, err)
	must(t, exec(t, c.Store, `INSERT INTO assets (hash, name, media_type, size, width, height, large_hash, small_hash,
		uploader, created_at) VALUES ($1, '', '', 1, 0, 0, '', '', '', 1)`, hash))
	must(t, c.pass(2))

	must(t, os.RemoveAll(filepath.Join(c.Store.Dir(), "blobs", hash[:2])))
	if c.pass(4) == nil {
		t.Error("the loss was not reported")
	}
	expectDays(t, c.Dir, "02 05 06")

	_, err = c.Store.Blobs.Put(t.Context(), strings.NewReader("a picture"))
	must(t, err)
	must(t, c.pass(1))
	expectDays(t, c.Dir, "06 07")
}

func TestTheLastBackupBeforeADatabaseWasLostStays(t *testing.T) {
	t.Parallel()
	for name, lose := range map[string]func(*testing.T, *calendar, storage.Config){
		"a blank disk": func(t *testing.T, c *calendar, blank storage.Config) { c.Store = storagetest.OpenMigrated(t, blank) },
		"an older archive": func(t *testing.T, c *calendar, blank storage.Config) {
			_, err := backup.Restore(t.Context(), blank, filepath.Join(c.Dir, "lingxi-2027-01-01.zip"), false)
			must(t, err)
			c.Store = storagetest.OpenMigrated(t, blank)
		},
	} {
		t.Run(name, func(t *testing.T) {
			storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
				c := newCalendar(t, t.TempDir())
				c.Store = storagetest.OpenMigrated(t, cfg)
				must(t, c.pass(2))
				lose(t, c, storage.Config{Dir: t.TempDir()})
				must(t, c.pass(4)) // By then the new studio is the larger one.
				expectDays(t, c.Dir, "02 05 06")
			})
		})
	}
}

func TestTheLastBackupBeforeRowsWereDeletedStays(t *testing.T) {
	t.Parallel()
	c := newCalendar(t, t.TempDir())
	c.Store = storagetest.OpenMigrated(t, storage.Config{Dir: t.TempDir()})
	must(t, c.pass(4))
	must(t, exec(t, c.Store, "DELETE FROM users"))
	must(t, c.pass(3))
	expectDays(t, c.Dir, "04 06 07")
}

func TestWithNoFolderTheDatabaseIsKeptInTheDataFolder(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		c := newCalendar(t, "")
		c.Store = storagetest.OpenMigrated(t, cfg)
		var told bool
		c.OnlyHere = func(context.Context) error {
			told = true
			return nil
		}
		_, err := c.Store.Blobs.Put(t.Context(), strings.NewReader("a picture"))
		must(t, err)
		must(t, c.pass(3))
		snapshots := filepath.Join(cfg.Dir, "snapshots")
		expectDays(t, snapshots, "02 03")

		elsewhere := storage.Config{Dir: t.TempDir()}
		restored, err := backup.Restore(t.Context(), elsewhere, filepath.Join(snapshots, "lingxi-2027-01-03.zip"), false)
		must(t, err)
		people := number(t, storagetest.OpenMigrated(t, elsewhere), "SELECT COUNT(*) FROM users")
		if !told || people != 3 || len(restored.Files) != 0 {
			t.Errorf("told is %t, and the snapshot has %d people and %d files", told, people, len(restored.Files))
		}
	})
}

package backup_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/backup"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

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
	cfg := storage.Config{Dir: t.TempDir()}
	fill(t, cfg)
	path, _ := backUp(t, cfg)
	info, err := os.Stat(path)
	must(t, err)
	if files, _ := os.ReadDir(filepath.Dir(path)); info.Mode().Perm() != 0o600 || len(files) != 1 {
		t.Errorf("the mode is %v, and beside it are %v", info.Mode(), files)
	}
}

func TestWhereThereIsNoStudioABackupFailsAndCreatesNothing(t *testing.T) {
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		path := filepath.Join(cfg.Dir, "studio.zip")
		_, saving := backup.Write(t.Context(), cfg, path)
		_, moving := backup.Move(t.Context(), cfg, storage.Config{Dir: cfg.Dir})
		if left, _ := os.ReadDir(cfg.Dir); len(left) > 0 {
			t.Errorf("it left %v", left)
		}
		storagetest.Open(t, cfg)
		_, savingUnused := backup.Write(t.Context(), cfg, path)
		for _, err := range []error{saving, moving, savingUnused} {
			if !errors.Is(err, storage.ErrNoStudio) {
				t.Errorf("got %v, want no studio", err)
			}
		}
	})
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
		now := func() time.Time { return time.Date(2027, 1, day, 0, 0, 0, 0, time.FixedZone("", 8*60*60)) }
		backup.Daily{Store: store, Dir: dir, Keep: 2, Now: now, Log: slog.New(slog.DiscardHandler)}.Serve(queue)
		must(t, queue.Start(t.Context()))
		defer func() { must(t, queue.Stop(t.Context())) }()
		storagetest.Await(t, "the job", func() bool { return number(t, store, "SELECT COUNT(*) FROM river_job WHERE state = 'completed'") == 1 })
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

package backup

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/lingxi-zaowu/lingxi/storage"
)

// dailyName is the layout of a daily backup's name.
const dailyName = "lingxi-2006-01-02.zip"

// Daily keeps an archive of each day.
type Daily struct {
	Store *storage.Store
	// Dir is the folder for the archives. If it is empty, they are snapshots of the database alone, in the data folder.
	Dir string
	// Keep is how many of the newest stay.
	Keep int
	// Now tells the day, which is that of its zone.
	Now func() time.Time
	Log *slog.Logger
	// OnlyHere, if set, is called at each look at a studio that has only snapshots, so that someone can be told.
	OnlyHere func(context.Context) error
}

type dailyJob struct{}

func (dailyJob) Kind() string { return "backup" }

// TimeLimit allows for many gigabytes of files, which no other job's limit would.
func (dailyJob) TimeLimit() time.Duration { return 12 * time.Hour }

// Serve makes the queue look for today's archive when it starts and then hourly, so that neither a restart
// nor a failure skips a day.
func (d Daily) Serve(queue *storage.Queue) {
	storage.Handle(queue, func(ctx context.Context, _ dailyJob, _ storage.Attempt) error { return d.Run(ctx) })
	queue.Every(time.Hour, dailyJob{})
}

// Run writes today's archive unless it is there, and then prunes the older ones.
func (d Daily) Run(ctx context.Context) error {
	used, err := d.Store.HoldsData(ctx)
	if err != nil || !used {
		return err
	}
	if d.Dir != "" {
		return d.keepIn(ctx, d.Dir, withFiles)
	}
	err = d.keepIn(ctx, filepath.Join(d.Store.Dir(), storage.SnapshotFolder), withoutFiles)
	if d.OnlyHere != nil {
		err = errors.Join(err, d.OnlyHere(ctx))
	}
	return err
}

func (d Daily) keepIn(ctx context.Context, dir string, what contents) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return fmt.Errorf("cannot create the folder for backups; check LINGXI_BACKUP_DIR: %w", err)
	}
	lock := flock.New(filepath.Join(dir, ".lock"))
	defer func() { _ = lock.Close() }()
	if ok, err := lock.TryLock(); !ok {
		return err // Another node is at it.
	}
	earlier, err := tidy(dir)
	if err != nil {
		return err
	}
	path := filepath.Join(dir, d.Now().Format(dailyName))
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	err = d.Store.Write(ctx, func(tx *storage.Tx) error {
		_, err := tx.ExecContext(ctx, "INSERT INTO backup_marks (mark) VALUES ($1)", rand.Text())
		return err
	})
	if err != nil {
		return err
	}
	today, err := save(ctx, d.Store, path, what)
	if err != nil {
		return err
	}
	d.Log.InfoContext(ctx, "backed up", "path", path, "rows", today.Rows(), "files", len(today.Files))
	return errors.Join(today.Loss(), d.prune(ctx, today, earlier))
}

// tidy deletes the daily archives that were never finished, and returns the paths of the others, newest first.
func tidy(dir string) (archives []string, err error) {
	files, err := os.ReadDir(dir)
	for _, file := range slices.Backward(files) {
		name, _, unfinished := strings.Cut(file.Name(), storage.Partial)
		path := filepath.Join(dir, file.Name())
		switch {
		case !isDaily(name):
		case unfinished:
			err = errors.Join(err, os.Remove(path))
		default:
			_ = storage.MakePrivate(path) // A network disk may keep no rights.
			archives = append(archives, path)
		}
	}
	return archives, err
}

func isDaily(name string) bool {
	_, err := time.Parse(dailyName, name)
	return err == nil
}

package backup

import (
	"context"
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
	// Dir is the folder for the archives. If it is empty, none is kept.
	Dir string
	// Keep is how many of the newest stay.
	Keep int
	// Now tells the day, which is that of its zone.
	Now func() time.Time
	Log *slog.Logger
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
	if d.Dir == "" {
		return nil // The job came with a restored archive, or from a node that does keep backups.
	}
	if err := os.MkdirAll(d.Dir, 0o700); err != nil {
		return fmt.Errorf("cannot create LINGXI_BACKUP_DIR: %w", err)
	}
	lock := flock.New(filepath.Join(d.Dir, ".lock"))
	defer func() { _ = lock.Close() }()
	if free, err := lock.TryLock(); !free {
		return err // Last hour's is still at it.
	}
	path := filepath.Join(d.Dir, d.Now().Format(dailyName))
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	// A server that came up on an empty disk must not push out the backups that would save it.
	if used, err := d.Store.HoldsData(ctx); err != nil || !used {
		return err
	}
	if err := d.prune(func(name string) bool { day, _, cut := strings.Cut(name, storage.Partial); return cut && isDaily(day) }, 0); err != nil {
		return err
	}
	manifest, err := save(ctx, d.Store, path, withFiles)
	if err != nil {
		return err
	}
	d.Log.InfoContext(ctx, "backed up", "path", path, "rows", manifest.Rows(), "files", len(manifest.Files))
	err = d.prune(func(name string) bool { return isDaily(name) && name != filepath.Base(path) }, d.Keep-1)
	return errors.Join(manifest.Loss(), err)
}

func isDaily(name string) bool {
	_, err := time.Parse(dailyName, name)
	return err == nil
}

// prune deletes the files whose names match, but for the last few.
func (d Daily) prune(matches func(name string) bool, keep int) error {
	files, err := os.ReadDir(d.Dir)
	files = slices.DeleteFunc(files, func(file os.DirEntry) bool { return !matches(file.Name()) })
	for _, file := range files[:max(0, len(files)-keep)] {
		err = errors.Join(err, os.Remove(filepath.Join(d.Dir, file.Name())))
	}
	return err
}

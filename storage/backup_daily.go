package storage

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/riverqueue/river"
)

// dailyName is the layout of a daily backup's name.
const dailyName = "lingxi-2006-01-02.zip"

// BackUpDaily keeps an archive of each day in dir, the newest keep of them. The day is that of now's zone. An empty dir keeps none.
// It looks for today's when the queue starts and then hourly, so neither a restart nor a failure skips a day. Call it before Start.
func (q *Queue) BackUpDaily(dir string, keep int, now func() time.Time) {
	river.AddWorker(q.workers, &dailyBackups{queue: q, dir: dir, keep: keep, now: now})
	if dir != "" {
		q.Every(time.Hour, backupJob{})
	}
}

type backupJob struct{}

func (backupJob) Kind() string { return "backup" }

type dailyBackups struct {
	river.WorkerDefaults[backupJob]

	queue *Queue
	dir   string
	keep  int
	now   func() time.Time
}

// Timeout allows for many gigabytes of files, which no other job's limit would.
func (*dailyBackups) Timeout(*river.Job[backupJob]) time.Duration { return 12 * time.Hour }

func (d *dailyBackups) Work(ctx context.Context, _ *river.Job[backupJob]) error {
	if d.dir == "" {
		return nil // The job came with a restored archive, or from a node that does keep backups.
	}
	if err := os.MkdirAll(d.dir, 0o700); err != nil {
		return fmt.Errorf("cannot create LINGXI_BACKUP_DIR: %w", err)
	}
	lock := flock.New(filepath.Join(d.dir, ".lock"))
	defer func() { _ = lock.Close() }()
	if free, err := lock.TryLock(); !free {
		return err // Last hour's is still at it.
	}
	path := filepath.Join(d.dir, d.now().Format(dailyName))
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	// A server that came up on an empty disk must not push out the backups that would save it.
	if used, err := d.queue.store.holdsData(ctx); err != nil || !used {
		return err
	}
	if err := d.prune(func(name string) bool { day, _, cut := strings.Cut(name, partial); return cut && isDaily(day) }, 0); err != nil {
		return err
	}
	manifest, err := d.queue.store.save(ctx, path, true)
	if err != nil {
		return err
	}
	d.queue.log.InfoContext(ctx, "backed up", "path", path, "rows", manifest.Rows(), "files", len(manifest.Files))
	err = d.prune(func(name string) bool { return isDaily(name) && name != filepath.Base(path) }, d.keep-1)
	return errors.Join(manifest.Loss(), err)
}

func isDaily(name string) bool {
	_, err := time.Parse(dailyName, name)
	return err == nil
}

// prune deletes the files whose names match, but for the last few.
func (d *dailyBackups) prune(matches func(name string) bool, keep int) error {
	files, err := os.ReadDir(d.dir)
	files = slices.DeleteFunc(files, func(file os.DirEntry) bool { return !matches(file.Name()) })
	for _, file := range files[:max(0, len(files)-keep)] {
		err = errors.Join(err, os.Remove(filepath.Join(d.dir, file.Name())))
	}
	return err
}

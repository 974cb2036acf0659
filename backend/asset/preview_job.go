package asset

import (
	"context"
	"errors"
	"io/fs"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/picture"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Serve makes the queue read 3D files, fingerprint pictures, and make the previews that an upload or a migration has left.
func (l *Library) Serve(queue *storage.Queue) {
	l.serveMeshes(queue)
	storage.Handle(queue, l.storeFingerprint)
	storage.Handle(queue, l.finishPreviews)
	storage.Handle(queue, l.renewPreviews)
	queue.Every(time.Hour, renewPreviewsJob{})
}

func awaitsPreviews(row db.Asset) bool { return row.Width > 0 && row.SmallHash == "" }

type makePreviewsJob struct {
	Asset int64 `json:"asset"`
}

func (makePreviewsJob) Kind() string { return "make_previews" }
func (makePreviewsJob) Slow()        {}

func (l *Library) finishPreviews(ctx context.Context, job makePreviewsJob, _ storage.Attempt) error {
	row, err := l.row(ctx, job.Asset)
	if err == nil {
		_, err = l.withPreviews(ctx, row)
	}
	return err
}

// finishing keeps the job and a reader from rendering one picture twice.
var finishing = semaphore.NewWeighted(1)

// withPreviews returns the row once it has any previews that it awaits. Whoever needs them first makes them.
func (l *Library) withPreviews(ctx context.Context, row db.Asset) (db.Asset, error) {
	if !awaitsPreviews(row) {
		return row, nil
	}
	if err := finishing.Acquire(ctx, 1); err != nil {
		return row, err
	}
	defer finishing.Release(1)
	latest, err := l.row(ctx, row.ID)
	if err != nil || !awaitsPreviews(latest) {
		return latest, err
	}
	if err := l.renew(context.WithoutCancel(ctx), latest); err != nil { // A reader who leaves wastes nothing.
		return row, err
	}
	return l.row(ctx, row.ID)
}

type renewPreviewsJob struct{}

func (renewPreviewsJob) Kind() string { return "renew_previews" }
func (renewPreviewsJob) Slow()        {}

func (l *Library) renewPreviews(ctx context.Context, _ renewPreviewsJob, _ storage.Attempt) error {
	for {
		var row db.Asset
		err := l.runner.View(ctx, action.System(), func(c *action.Call) (err error) {
			row, err = c.DB.NextInPreviewBacklog(c)
			return err
		})
		if db.Missing(err) {
			return nil
		}
		if err == nil {
			err = l.renew(ctx, row)
		}
		if err != nil {
			return err
		}
	}
}

// renew leaves a file as it was when it cannot be previewed today, or is lost.
func (l *Library) renew(ctx context.Context, row db.Asset) error {
	if err := l.readMeshesWith(ctx, row.Hash); err != nil {
		return err
	}
	var file upload
	if row.Size <= MaxPictureBytes && row.Mesh == "" {
		content, err := l.blobs.Open(ctx, row.Hash)
		if err == nil {
			err = l.makePreviews(ctx, &file, content)
			_ = content.Close() // It was only read.
		}
		if err != nil && !picture.IsFault(err) && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return l.runner.Maintain(ctx, func(c *action.Call) error {
		if err := c.DB.DropFromPreviewBacklog(c, row.Hash); err != nil || file.SmallHash == "" {
			return err
		}
		return c.DB.SetPreviews(c, db.SetPreviewsParams{
			Hash: row.Hash, MediaType: file.MediaType, Width: file.Width, Height: file.Height,
			LargeHash: file.LargeHash, MediumHash: file.MediumHash, SmallHash: file.SmallHash,
		})
	})
}

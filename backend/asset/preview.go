package asset

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/mesh"
	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/picture"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// ForModels returns the variant of a picture to send to a model. Providers refuse the preview of a very long one,
// whose thumbnail is as long as an ordinary preview.
func (a Asset) ForModels() Variant {
	const longestShape, longestSide = 4, 3000
	long := max(a.Width, a.Height)
	if long > longestSide && long > longestShape*min(a.Width, a.Height) {
		return Thumbnail
	}
	return Preview
}

// examine stores a picture's previews, or notes why it has none. Only a picture that is cut short is refused.
func (l *Library) examine(ctx context.Context, file *upload, content *io.SectionReader) error {
	if format, known := mesh.FormatOf(file.Name); known {
		return examineMesh(file, format, content)
	}
	if !strings.HasPrefix(file.MediaType, "image/") && !hasPictureSuffix(file.Name) {
		return nil
	}
	const keptAsFile = "，没有生成预览，已作为文件保存。"
	if file.Size > MaxPictureBytes {
		file.NoPreview = fmt.Sprintf("「%s」超过 %d MB"+keptAsFile+"要预览，请压缩后再传。", file.Name, MaxPictureBytes>>20)
		return nil
	}
	err := l.reusePreviews(ctx, file)
	if db.Missing(err) {
		err = l.makePreviews(ctx, file, content)
	}
	size, tooLarge := errors.AsType[picture.TooLargeError](err)
	switch {
	case tooLarge:
		file.NoPreview = fmt.Sprintf("「%s」像素太多（%d×%d）"+keptAsFile+"要预览，请缩小尺寸后再传。", file.Name, size.Width, size.Height)
	case errors.Is(err, picture.ErrUnsupported), errors.Is(err, picture.ErrNotPicture):
		file.NoPreview = fmt.Sprintf("「%s」的编码或颜色模式不常见"+keptAsFile+"要预览，请另存为 RGB 的 JPEG 或 PNG 再传。", file.Name)
	case errors.Is(err, picture.ErrTruncated):
		return action.Invalid("「%s」已损坏：文件不完整。请重新导出，或截图后再传。", file.Name)
	default:
		return err
	}
	return nil
}

func (l *Library) reusePreviews(ctx context.Context, file *upload) error {
	return l.runner.View(ctx, action.System(), func(c *action.Call) error {
		same, err := c.DB.PictureByHash(c, file.Hash)
		file.Width = same.Width
		file.Height = same.Height
		file.LargeHash = same.LargeHash
		file.SmallHash = same.SmallHash
		return err
	})
}

func (l *Library) makePreviews(ctx context.Context, file *upload, content io.ReadSeeker) error {
	previews, err := picture.Render(ctx, content)
	if err != nil {
		return err
	}
	file.MediaType = previews.MediaType
	file.Width = int64(previews.Width)
	file.Height = int64(previews.Height)
	file.LargeHash, err = l.blobs.Put(ctx, bytes.NewReader(previews.Large))
	if err != nil {
		return err
	}
	file.SmallHash, err = l.blobs.Put(ctx, bytes.NewReader(previews.Small))
	return err
}

// Serve makes the queue read 3D files, fingerprint pictures, and renew the previews that a migration has listed.
func (l *Library) Serve(queue *storage.Queue) {
	l.serveMeshes(queue)
	storage.Handle(queue, l.storeFingerprint)
	storage.Handle(queue, l.renewPreviews)
	queue.Every(time.Hour, renewPreviewsJob{})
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
			LargeHash: file.LargeHash, SmallHash: file.SmallHash,
		})
	})
}

package asset

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/mesh"
	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/picture"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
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
		err = l.startPreviews(ctx, file, content)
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
		file.MediumHash = same.MediumHash
		file.SmallHash = same.SmallHash
		return err
	})
}

// startPreviews leaves a slow picture's previews to a job, so that whoever sent it can go on at once.
func (l *Library) startPreviews(ctx context.Context, file *upload, content *io.SectionReader) error {
	outline, sure := picture.Glance(ctx, content)
	if !sure {
		return l.makePreviews(ctx, file, content)
	}
	file.describe(outline)
	return nil
}

func (l *Library) makePreviews(ctx context.Context, file *upload, content io.ReadSeeker) error {
	previews, err := picture.Render(ctx, content)
	if err != nil {
		return err
	}
	file.describe(previews)
	var errs [3]error
	file.LargeHash, errs[0] = l.blobs.Put(ctx, bytes.NewReader(previews.Large))
	file.MediumHash, errs[1] = l.blobs.Put(ctx, bytes.NewReader(previews.Medium))
	file.SmallHash, errs[2] = l.blobs.Put(ctx, bytes.NewReader(previews.Small))
	return cmp.Or(errs[:]...)
}

func (file *upload) describe(previews picture.Previews) {
	file.MediaType = previews.MediaType
	file.Width = int64(previews.Width)
	file.Height = int64(previews.Height)
}

package asset

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/movie"
	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/picture"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/storage"
)

const (
	// MaxFileBytes limits an upload. A larger one is refused as [action.CodeTooLarge].
	MaxFileBytes = 500 << 20
	// MaxPictureBytes limits what is previewed. A larger picture is kept as a file.
	MaxPictureBytes = picture.MaxBytes
)

// headSize is how much of a file tells its type.
const headSize = 512

var pictureSuffixes = []string{".jpg", ".jpeg", ".png", ".gif", ".webp", ".heic", ".heif", ".avif", ".bmp", ".tif", ".tiff"}

// upload is a file whose content has been checked and stored.
type upload struct {
	Hash       string       `json:"hash"`
	Name       string       `json:"name"`
	MediaType  string       `json:"media_type"`
	Size       int64        `json:"size"`
	Width      int64        `json:"width,omitempty"`
	Height     int64        `json:"height,omitempty"`
	LargeHash  string       `json:"large_hash,omitempty"`
	MediumHash string       `json:"medium_hash,omitempty"`
	SmallHash  string       `json:"small_hash,omitempty"`
	NoPreview  string       `json:"no_preview,omitempty"`
	Mesh       storage.JSON `json:"mesh,omitempty"`

	lightHash string
}

// Upload stores a file. A truncated, empty or oversized one is refused, and nothing of it is kept.
// The same caller uploading the same content again gets the same asset.
func (l *Library) Upload(ctx context.Context, req action.Request, name string, content io.Reader) (action.Reply[Asset], error) {
	if err := l.admit(ctx, req.Actor); err != nil {
		return action.Reply[Asset]{}, err
	}
	staged, err := l.Stage(ctx, name, content)
	if err != nil {
		return action.Reply[Asset]{}, err
	}
	return record.Run(ctx, l.runner, req, staged.file)
}

// admit refuses before anything is read or stored.
func (l *Library) admit(ctx context.Context, actor action.Actor) error {
	switch {
	case actor.Has(action.Guest):
		return l.checkGuestRoom(ctx, actor)
	case !actor.Has(action.Member), actor.Caller() == action.Everyone().Caller():
		return action.Errorf(action.CodeUnauthenticated, "请先登录再上传文件。")
	}
	return actor.Token.PermitsWrites()
}

// receive streams the content to disk, and stops as soon as it is over its limit.
func (l *Library) receive(file *upload, content io.Reader) (*storage.TempFile, error) {
	buffered := bufio.NewReader(interruptible{content, file.Name})
	head, err := buffered.Peek(headSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if len(head) == 0 {
		return nil, action.Invalid("「%s」是空文件，请重新选择。", file.Name)
	}
	file.MediaType = cmp.Or(picture.MediaType(head), movie.MediaType(head), http.DetectContentType(head))
	if hasPictureSuffix(file.Name) && isWords(head) {
		return nil, action.Invalid("「%s」已损坏或不是图片，里面只有文字或网页。请重新保存图片，或截图后再传。", file.Name)
	}
	temp, err := l.blobs.Receive(io.LimitReader(buffered, MaxFileBytes+1))
	if err != nil {
		return nil, err
	}
	if temp.Size > MaxFileBytes {
		temp.Close()
		return nil, action.Errorf(action.CodeTooLarge, "「%s」超过 %d MB，请压缩后再传，或改发网盘链接。", file.Name, MaxFileBytes>>20)
	}
	file.Hash = temp.Hash
	file.Size = temp.Size
	return temp, nil
}

func hasPictureSuffix(name string) bool {
	return slices.Contains(pictureSuffixes, strings.ToLower(path.Ext(name)))
}

// isWords reports whether a file is text that draws nothing, such as the error page of a failed download.
func isWords(head []byte) bool {
	return picture.MediaType(head) == "" && strings.HasPrefix(http.DetectContentType(head), "text/") &&
		!bytes.Contains(head, []byte("<svg"))
}

// interruptible blames a failed read on the sender's side, to tell it from a failure of our own disk.
type interruptible struct {
	io.Reader
	name string
}

func (r interruptible) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = errors.Join(action.Invalid("「%s」没有传完，请检查网络后重新上传。", r.name), err)
	}
	return n, err
}

// record stays out of the catalogue, since naming a hash must never be enough to get its content.
var record = action.Define(action.Spec{Name: "upload_asset", Who: action.Only(action.Member, action.Guest), TeamMay: true},
	func(c *action.Call, in upload) (Asset, error) {
		row, err := c.DB.AddAsset(c, db.AddAssetParams{
			Hash: in.Hash, Name: in.Name, MediaType: in.MediaType, Size: in.Size, Width: in.Width, Height: in.Height,
			LargeHash: in.LargeHash, MediumHash: in.MediumHash, SmallHash: in.SmallHash, Mesh: in.Mesh,
			Uploader: c.Actor.Caller(), CreatedAt: c.Stamp(),
		})
		if err == nil && awaitsReading(row) {
			err = c.Enqueue(readMeshJob{Asset: row.ID}, time.Time{})
		}
		if err == nil && awaitsPreviews(row) {
			err = c.Enqueue(makePreviewsJob{Asset: row.ID}, time.Time{})
		}
		c.Say("%s", cmp.Or(in.NoPreview, "已上传 "+in.Name))
		stored := newAsset(c, row)
		stored.NoPreview = cmp.Or(in.NoPreview, stored.NoPreview)
		return stored, err
	})

// cleanName keeps the last part of a path, without characters that could hide or fake its ending.
func cleanName(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, name[strings.LastIndexAny(name, `/\`)+1:])
	suffix := text.Clip(path.Ext(name), 12)
	return cmp.Or(text.Clip(strings.TrimSuffix(name, path.Ext(name)), 100), "文件") + suffix
}

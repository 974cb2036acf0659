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
	"unicode"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/movie"
	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/picture"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Limits on an upload, refused as [action.CodeTooLarge].
const (
	MaxPictureBytes = 50 << 20
	MaxFileBytes    = 500 << 20
)

var pictureSuffixes = []string{".jpg", ".jpeg", ".png", ".gif", ".webp", ".heic", ".heif", ".bmp", ".tif", ".tiff"}

// upload is a file whose content has been checked and stored.
type upload struct {
	Hash      string `json:"hash"`
	Name      string `json:"name"`
	MediaType string `json:"media_type"`
	Size      int64  `json:"size"`
	Width     int64  `json:"width,omitempty"`
	Height    int64  `json:"height,omitempty"`
	LargeHash string `json:"large_hash,omitempty"`
	SmallHash string `json:"small_hash,omitempty"`
}

// Upload stores a file. A broken, empty or oversized one is refused, and nothing of it is kept.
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
func (l *Library) receive(file *upload, content io.Reader) (*storage.Draft, error) {
	buffered := bufio.NewReader(interruptible{content, file.Name})
	head, err := buffered.Peek(512)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if len(head) == 0 {
		return nil, action.Invalid("「%s」是空文件，请重新选择。", file.Name)
	}
	limit := int64(MaxFileBytes)
	if _, err := picture.Inspect(bytes.NewReader(head)); !errors.Is(err, picture.ErrNotPicture) {
		limit = MaxPictureBytes
	}
	file.MediaType = cmp.Or(movie.MediaType(head), http.DetectContentType(head))
	draft, err := l.blobs.Receive(io.LimitReader(buffered, limit+1))
	if err != nil {
		return nil, err
	}
	if draft.Size > limit {
		draft.Close()
		return nil, action.Errorf(action.CodeTooLarge, "「%s」超过 %d MB，请压缩后再传，或改发网盘链接。", file.Name, limit>>20)
	}
	file.Hash, file.Size = draft.Hash, draft.Size
	return draft, nil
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

// examine checks a picture and stores its previews. Other files pass unread.
func (l *Library) examine(ctx context.Context, file *upload, draft *storage.Draft) error {
	info, err := picture.Inspect(draft.Content())
	if errors.Is(err, picture.ErrNotPicture) && !slices.Contains(pictureSuffixes, strings.ToLower(path.Ext(file.Name))) {
		return nil
	}
	if err == nil {
		file.MediaType = info.MediaType
		err = l.makePreviews(ctx, file, draft)
	}
	switch {
	case errors.Is(err, picture.ErrTooLarge):
		return action.Errorf(action.CodeTooLarge, "「%s」超过 1.2 亿像素，请缩小后再传。", file.Name)
	case errors.Is(err, picture.ErrBroken), errors.Is(err, picture.ErrNotPicture):
		return action.Invalid("「%s」已损坏或不是图片，打不开。请重新导出，或截图后再传。", file.Name)
	}
	return err
}

func (l *Library) makePreviews(ctx context.Context, file *upload, draft *storage.Draft) error {
	err := l.runner.View(ctx, action.System(), func(c *action.Call) error {
		same, err := c.DB.AssetByHash(c, file.Hash)
		file.Width, file.Height, file.LargeHash, file.SmallHash = same.Width, same.Height, same.LargeHash, same.SmallHash
		return err
	})
	if !db.Missing(err) {
		return err
	}
	previews, err := picture.Render(ctx, draft.Content())
	if err != nil {
		return err
	}
	file.Width, file.Height = int64(previews.Width), int64(previews.Height)
	if file.LargeHash, err = l.blobs.Put(ctx, bytes.NewReader(previews.Large)); err != nil {
		return err
	}
	file.SmallHash, err = l.blobs.Put(ctx, bytes.NewReader(previews.Small))
	return err
}

// record stays out of the catalogue, since naming a hash must never be enough to get its content.
var record = action.Define(action.Spec{Name: "upload_asset", Who: action.Only(action.Member, action.Guest), TeamMay: true},
	func(c *action.Call, in upload) (Asset, error) {
		row, err := c.DB.AddAsset(c, db.AddAssetParams{
			Hash: in.Hash, Name: in.Name, MediaType: in.MediaType, Size: in.Size, Width: in.Width, Height: in.Height,
			LargeHash: in.LargeHash, SmallHash: in.SmallHash, Uploader: c.Actor.Caller(), CreatedAt: c.Stamp(),
		})
		c.Say("已上传 %s", in.Name)
		return newAsset(c, row), err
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

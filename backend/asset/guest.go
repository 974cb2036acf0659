package asset

import (
	"context"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/movie"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// A guest needs no account, so what one task's factory can store has an end.
const (
	maxGuestFiles = 500
	maxGuestBytes = 4 << 30
)

// cameraSuffixes are those of recordings whose content is not recognised, and which may hold a position all the same.
var cameraSuffixes = []string{
	".mov", ".mp4", ".m4v", ".3gp", ".mts", ".m2ts", ".wmv", ".flv", ".insv", ".avif", ".jxl", ".dng", ".cr2", ".cr3", ".nef", ".arw", ".raf",
}

func (a Asset) isMovie() bool { return a.MediaType == "video/mp4" || a.MediaType == "video/quicktime" }

// FitForGuests reports whether a guest can be given the file: it is no recording, or one whose position can be taken out.
func (a Asset) FitForGuests() bool {
	recording := strings.HasPrefix(a.MediaType, "video/") || strings.HasPrefix(a.MediaType, "image/") ||
		slices.Contains(cameraSuffixes, strings.ToLower(path.Ext(a.Name)))
	return a.IsPicture() || a.isMovie() || !recording
}

// OpenForGuest returns a variant of one of the files that a guest is shown or has uploaded, with no position in it.
// A picture's preview stands in for its original, and a movie has only its picture and sound.
func (l *Library) OpenForGuest(ctx context.Context, guest action.Actor, shown []Asset, code string, variant Variant) (*File, error) {
	var row db.Asset
	var found Asset
	err := l.runner.View(ctx, guest, func(c *action.Call) (err error) {
		if slices.ContainsFunc(shown, func(a Asset) bool { return a.ID == code }) {
			_, id := action.ParseCode(code)
			row, err = c.DB.Asset(c, id)
		} else {
			row, err = visible(c, code)
		}
		found = newAsset(c, row)
		return err
	})
	if err != nil {
		return nil, err
	}
	unfit := action.Refused("这个文件的格式不能通过链接查看，请让工作室另外发给你。")
	if !found.FitForGuests() {
		return nil, unfit
	}
	if variant == Original && found.IsPicture() {
		variant = Preview
	}
	file, err := l.open(ctx, row, variant)
	if err != nil || !found.isMovie() {
		return file, err
	}
	scrubbed, err := movie.Scrub(file.ReadSeekCloser)
	if errors.Is(err, movie.ErrUnknownLayout) {
		err = unfit
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	file.Hash += "-scrubbed"
	file.ReadSeekCloser = struct {
		io.ReadSeeker
		io.Closer
	}{scrubbed, file.ReadSeekCloser}
	return file, nil
}

func (l *Library) checkGuestRoom(ctx context.Context, guest action.Actor) error {
	return l.runner.View(ctx, guest, func(c *action.Call) error {
		used, err := c.DB.UploadsBy(c, guest.Caller())
		if used.Files >= maxGuestFiles || used.Bytes >= maxGuestBytes {
			return action.Errorf(action.CodeTooLarge, "这个任务上传的文件太多了，请直接发给工作室。")
		}
		return err
	})
}

package asset

import (
	"context"
	"errors"
	"io"
	"path"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/movie"
	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/position"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// A guest needs no account, so what one task's factory can store has an end.
const (
	maxGuestFiles = 500
	maxGuestBytes = 4 << 30
)

func (a Asset) isMovie() bool { return a.MediaType == "video/mp4" || a.MediaType == "video/quicktime" }

// FitForGuests reports whether the file is of a kind whose position can be taken out, so that a guest can be given it.
func (a Asset) FitForGuests() bool {
	return a.IsPicture() || a.isMovie() || !position.Opaque(a.Name, a.MediaType)
}

// Unnamed calls a picture by its code, since the name that a colleague gave it was for colleagues.
func (a Asset) Unnamed() Asset {
	if a.IsPicture() {
		a.Name = a.ID + ".jpg"
	}
	return a
}

// Nameless is [Asset.Unnamed] for a file of any kind. Why it has no preview goes too, since that quotes its name.
func (a Asset) Nameless() Asset {
	a.Name = a.ID + path.Ext(a.Name)
	a.NoPreview = ""
	return a.Unnamed()
}

func unfitForGuests() error {
	return action.Refused("这个文件的格式不能通过链接查看，请让工作室另外发给你。")
}

// OpenForGuest returns a variant of one of the files that a guest is shown or has uploaded, with no position in it.
// A picture's preview stands in for its original, a movie has only its picture and sound, and any
// other file is a cleaned copy.
func (l *Library) OpenForGuest(
	ctx context.Context, guest action.Actor, shown []Asset, code string, variant Variant,
) (*File, error) {
	var row db.Asset
	var found Asset
	i := slices.IndexFunc(shown, func(a Asset) bool { return a.ID == code })
	err := l.runner.View(ctx, guest, func(c *action.Call) (err error) {
		if i >= 0 {
			_, id := action.ParseCode(code)
			row, err = c.DB.Asset(c, id)
			row.Name = shown[i].Name
		} else {
			row, err = visible(c, code)
		}
		found = newAsset(c, row)
		return err
	})
	if err != nil {
		return nil, err
	}
	file, err := l.openCleaned(ctx, row, found, variant)
	if err == nil && i >= 0 && found.IsPicture() {
		file.Name = found.Unnamed().Name
	}
	return file, err
}

func (l *Library) openCleaned(ctx context.Context, row db.Asset, found Asset, variant Variant) (*File, error) {
	switch {
	case !found.FitForGuests():
		return nil, unfitForGuests()
	case variant == Light && row.LightHash == row.Hash: // Its textures may be photos.
		return l.openGuestCopy(ctx, row)
	case variant != Original:
		return l.open(ctx, row, variant)
	case found.IsPicture():
		return l.open(ctx, row, Preview)
	case found.isMovie():
		return l.openScrubbed(ctx, row)
	}
	return l.openGuestCopy(ctx, row)
}

// openScrubbed needs no copy: a movie is blanked as it is read.
func (l *Library) openScrubbed(ctx context.Context, row db.Asset) (*File, error) {
	file, err := l.open(ctx, row, Original)
	if err != nil {
		return nil, err
	}
	scrubbed, err := movie.Scrub(file.ReadSeekCloser)
	if errors.Is(err, movie.ErrUnknownLayout) {
		err = unfitForGuests()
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

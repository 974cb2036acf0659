package asset

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"

	"golang.org/x/sync/semaphore"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/position"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// copying bounds the disk and the memory that guests' copies take while they are made.
var copying = semaphore.NewWeighted(2)

// openGuestCopy returns a file without the positions in it, and makes that copy when it is first asked for.
func (l *Library) openGuestCopy(ctx context.Context, row db.Asset) (*File, error) {
	absent := func(err error) bool { return db.Missing(err) || errors.Is(err, fs.ErrNotExist) }
	file, err := l.openStoredCopy(ctx, row)
	if !absent(err) {
		return file, err
	}
	if err := copying.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer copying.Release(1)
	file, err = l.openStoredCopy(ctx, row) // Another request may have made it meanwhile.
	if !absent(err) {
		return file, err
	}
	// A phone may give up on a large archive. Its next try then finds the copy.
	if err := l.storeGuestCopy(context.WithoutCancel(ctx), row); err != nil {
		return nil, err
	}
	return l.openStoredCopy(ctx, row)
}

func (l *Library) openStoredCopy(ctx context.Context, row db.Asset) (*File, error) {
	err := l.runner.View(ctx, action.System(), func(c *action.Call) (err error) {
		row.Hash, err = c.DB.GuestCopy(c, row.Hash)
		return err
	})
	if err != nil {
		return nil, err
	}
	if row.Hash == "" {
		return nil, unfitForGuests()
	}
	return l.open(ctx, row, Original)
}

func (l *Library) storeGuestCopy(ctx context.Context, row db.Asset) error {
	original, err := l.blobs.Open(ctx, row.Hash)
	if err != nil {
		return err
	}
	defer original.Close()
	copyHash := row.Hash
	err = l.blobs.Scratch(func(scratch *os.File) error {
		if _, err := io.Copy(scratch, original); err != nil {
			return err
		}
		changed, err := position.Remove(scratch, row.Name)
		if err != nil || !changed {
			return err
		}
		if _, err := scratch.Seek(0, io.SeekStart); err != nil {
			return err
		}
		copyHash, err = l.blobs.Put(ctx, scratch)
		return err
	})
	if errors.Is(err, position.ErrOpaque) {
		copyHash = ""
	} else if err != nil {
		return err
	}
	return l.runner.Maintain(ctx, func(c *action.Call) error { return c.DB.SetGuestCopy(c, row.Hash, copyHash) })
}

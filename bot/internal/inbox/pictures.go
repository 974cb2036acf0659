package inbox

import (
	"context"
	"io"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func (in *Inbox) imageKey(ctx context.Context, code string) (string, error) {
	return query(ctx, in, func(q *db.Queries) (string, error) { return q.ImageKey(ctx, in.appID, code) })
}

// imageKeys returns Feishu's keys for those of a view's pictures that it has.
func (in *Inbox) imageKeys(ctx context.Context, v view.View) (keys []string) {
	for _, code := range v.Pictures {
		if key, err := in.imageKey(ctx, code); err == nil {
			keys = append(keys, key)
		} else if v.Numbered {
			return nil
		}
	}
	return keys
}

// uploadPictures gives Feishu the pictures that it lacks. Only a rate limit is worth holding the card back for.
func (in *Inbox) uploadPictures(ctx context.Context, v view.View) error {
	if v.Thrifty {
		return nil
	}
	for _, code := range v.Pictures {
		_, err := in.imageKey(ctx, code)
		if isMissing(err) {
			err = in.upload(ctx, code)
		}
		if feishu.FaultOf(err) == feishu.RateLimited {
			return err
		} else if err != nil {
			in.log.WarnContext(ctx, "cannot show a picture on a card", "asset", code, "error", err)
		}
	}
	return nil
}

// upload needs no check of rights: a view holds only pictures that its reader was shown by the backend.
func (in *Inbox) upload(ctx context.Context, code string) error {
	file, err := in.backend.Files.Open(ctx, action.System(), code, asset.Preview)
	if err != nil {
		return err
	}
	defer file.Close()
	data, err := io.ReadAll(file)
	if err != nil {
		return err
	}
	key, err := in.feishu.UploadImage(ctx, data)
	if err != nil {
		return err
	}
	return in.write(ctx, func(q *db.Queries) error { return q.AddImageKey(ctx, in.appID, code, key) })
}

func (in *Inbox) forgetImages(ctx context.Context, v view.View) error {
	return in.write(ctx, func(q *db.Queries) error {
		for _, code := range v.Pictures {
			if err := q.ForgetImageKey(ctx, in.appID, code); err != nil {
				return err
			}
		}
		return nil
	})
}

package sheet

import (
	"context"
	"errors"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/grid"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/record"
)

// picture is a picture of a row.
type picture struct {
	grid.Picture

	place string
}

// picturesOf returns a record's pictures, each once.
func picturesOf(r record.Record) (pictures []picture) {
	for _, p := range r.Pictures {
		if !slices.ContainsFunc(pictures, func(other picture) bool { return other.Hash == p.Hash }) {
			pictures = append(pictures, picture{p, r.Place})
		}
	}
	return pictures
}

// storePictures checks and stores pictures, and returns them by hash.
func storePictures(ctx context.Context, files *asset.Library, pictures []picture) (map[string]asset.Staged, error) {
	stored := map[string]asset.Staged{}
	progress := Progress{Step: "保存图片", Total: len(pictures)}
	var problems record.Problems
	for _, p := range pictures {
		var err error
		if _, ok := stored[p.Hash]; !ok {
			stored[p.Hash], err = p.store(ctx, files)
		}
		if refusal, ok := errors.AsType[*action.Error](err); ok {
			problems.Add(p.place, "%s", refusal.Message)
		} else if err := errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		progress.advance(ctx)
	}
	return stored, problems.Err()
}

func (p picture) store(ctx context.Context, files *asset.Library) (asset.Staged, error) {
	content, err := p.Open()
	if err != nil {
		return asset.Staged{}, err
	}
	defer content.Close()
	return files.Stage(ctx, "表格里的图片"+p.Suffix, content)
}

// assetsOf makes a row's pictures the caller's assets. A dry run only notes that they are wanted.
func (im *importer) assetsOf(r row) (codes []string, err error) {
	if !im.writes {
		im.wantedPictures = append(im.wantedPictures, r.pictures...)
		return nil, nil
	}
	for _, p := range r.pictures {
		file, found := im.storedPictures[p.Hash]
		if !found {
			return nil, action.Conflict("导入期间有人改了相关的记录，请再导入一次。")
		}
		stored, err := file.Record(im.c)
		if err != nil {
			return nil, err
		}
		codes = append(codes, stored.ID)
	}
	return codes, nil
}

package sheet

import (
	"bytes"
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

// stage checks and stores pictures, and returns them by hash.
func stage(ctx context.Context, files *asset.Library, pictures []picture) (map[string]asset.Staged, error) {
	staged, progress := map[string]asset.Staged{}, Progress{Step: "保存图片", Total: len(pictures)}
	var problems record.Problems
	for _, p := range pictures {
		var err error
		if _, done := staged[p.Hash]; !done {
			staged[p.Hash], err = files.Stage(ctx, "表格里的图片"+p.Suffix, bytes.NewReader(p.Content))
		}
		if refusal, refused := errors.AsType[*action.Error](err); refused {
			problems.Add(p.place, "%s", refusal.Message)
		} else if err := errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		progress.advance(ctx)
	}
	return staged, problems.Err()
}

// assetsOf makes a row's pictures the caller's assets. A dry run only notes that they are wanted.
func (t *intake) assetsOf(r row) (codes []string, err error) {
	if !t.writes {
		t.wanted = append(t.wanted, r.pictures...)
		return nil, nil
	}
	for _, p := range r.pictures {
		file, found := t.staged[p.Hash]
		if !found {
			return nil, action.Conflict("导入期间有人改了相关的记录，请再导入一次。")
		}
		stored, err := file.Record(t.c)
		if err != nil {
			return nil, err
		}
		codes = append(codes, stored.ID)
	}
	return codes, nil
}

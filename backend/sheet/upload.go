package sheet

import (
	"context"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/memory"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/grid"
	"github.com/lingxi-zaowu/lingxi/backend/sheet/internal/record"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// upload is a spreadsheet that an actor may see, with all that reading it outside the transaction takes.
type upload struct {
	asset.Asset

	kind   record.Kind
	actor  action.Actor
	runner *action.Runner
	blobs  *storage.Blobs
	files  *asset.Library
}

func findUpload(c *action.Call, in Input) (upload, error) {
	found, err := asset.Find(c, []string{in.File})
	if err != nil {
		return upload{}, err
	}
	if found[0].Size > grid.MaxFileBytes {
		return upload{}, grid.TooLarge()
	}
	return upload{
		Asset:  found[0],
		kind:   record.Kind(in.Kind),
		actor:  c.Actor,
		runner: c.Runner(),
		blobs:  c.Blobs(),
		files:  asset.NewLibrary(c.Runner(), c.Blobs()),
	}, nil
}

// localCopy returns the file on this disk, since a workbook is read in many small pieces. The caller closes it.
func (u upload) localCopy(ctx context.Context) (*storage.TempFile, error) {
	file, err := u.files.Open(ctx, u.actor, u.ID, asset.Original)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return u.blobs.Receive(file)
}

func (u upload) parse(ctx context.Context, local *storage.TempFile) (record.Spreadsheet, error) {
	defer memory.MakeRoom()()         // A file's size says nothing of what it unpacks to.
	if err := ctx.Err(); err != nil { // The wait may have been long.
		return record.Spreadsheet{}, err
	}
	return record.Read(u.Name, local.Content(), u.kind)
}

// read returns the records. Their pictures can no longer be opened.
func (u upload) read(ctx context.Context) (record.Spreadsheet, error) {
	local, err := u.localCopy(ctx)
	if err != nil {
		return record.Spreadsheet{}, err
	}
	defer local.Close()
	return u.parse(ctx, local)
}

type prepared struct {
	spreadsheet record.Spreadsheet
	pictures    map[string]asset.Staged
}

// prepare makes a dry run first, so that it stores only the pictures of new rows, and none for a file that is refused.
func (u upload) prepare(ctx context.Context) (prepared, error) {
	local, err := u.localCopy(ctx)
	if err != nil {
		return prepared{}, err
	}
	defer local.Close()
	spreadsheet, err := u.parse(ctx, local)
	if err != nil {
		return prepared{}, err
	}
	dryRun := &importer{file: u.Name}
	err = u.runner.View(ctx, u.actor, func(c *action.Call) error {
		dryRun.c = c
		_, err := dryRun.run(spreadsheet)
		return err
	})
	if err != nil {
		return prepared{}, err
	}
	pictures, err := storePictures(ctx, u.files, dryRun.wantedPictures)
	return prepared{spreadsheet: spreadsheet, pictures: pictures}, err
}

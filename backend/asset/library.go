package asset

import (
	"cmp"
	"context"
	"io"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/fetch"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Library moves the content of files in and out, which is too slow to do inside a transaction.
type Library struct {
	// Web fetches files by their address.
	Web fetch.Client

	runner *action.Runner
	blobs  *storage.Blobs
}

// NewLibrary returns a library that keeps its content in blobs.
func NewLibrary(runner *action.Runner, blobs *storage.Blobs) *Library {
	return &Library{runner: runner, blobs: blobs}
}

// LightType is the media type of a light copy.
const LightType = "model/gltf-binary"

// File is the open content of one variant of an asset. The caller closes it.
type File struct {
	io.ReadSeekCloser

	Name, MediaType string
	// Hash identifies the content, which never changes.
	Hash string
}

// Open returns a variant of an asset that a member may see.
func (l *Library) Open(ctx context.Context, actor action.Actor, code string, variant Variant) (*File, error) {
	if !actor.Has(action.Member) {
		return nil, action.Errorf(action.CodeUnauthenticated, "请先登录再查看文件。")
	}
	var row db.Asset
	err := l.runner.View(ctx, actor, func(c *action.Call) (err error) {
		row, err = visible(c, code)
		return err
	})
	if err != nil {
		return nil, err
	}
	return l.open(ctx, row, variant)
}

// Read is [Library.Open] for a preview, which is small enough to hold.
func (l *Library) Read(ctx context.Context, actor action.Actor, code string, variant Variant) ([]byte, error) {
	file, err := l.Open(ctx, actor, code, variant)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(file)
}

func (l *Library) open(ctx context.Context, row db.Asset, variant Variant) (_ *File, err error) {
	if variant != Original {
		if row, err = l.withPreviews(ctx, row); err != nil {
			return nil, err
		}
	}
	file := &File{Name: row.Name + ".jpg", MediaType: "image/jpeg"}
	switch variant {
	case Original:
		file = &File{Name: row.Name, MediaType: row.MediaType, Hash: row.Hash}
	case Preview:
		file.Hash = row.LargeHash
	case Medium:
		file.Hash = cmp.Or(row.MediumHash, row.LargeHash)
	case Thumbnail:
		file.Hash = row.SmallHash
	case Light:
		file = &File{Name: row.Name + ".glb", MediaType: LightType, Hash: row.LightHash}
	}
	if file.Hash == "" {
		return nil, action.NotFound("这个文件没有这种预览，请下载原文件查看。")
	}
	file.ReadSeekCloser, err = l.blobs.Open(ctx, file.Hash)
	if err != nil {
		return nil, err
	}
	return file, nil
}

package storage

import (
	"context"
	"io"
	"os"
	"path/filepath"
)

// Move copies a studio to another database and, if the blob URLs differ, its files to another place. It checks the counts,
// and leaves the source as it was. It refuses a target that holds data, and a running server, whose later writes would be lost.
func Move(ctx context.Context, from, to Config) (Manifest, error) {
	source, releaseSource, err := claimed(ctx, from)
	if err != nil {
		return Manifest{}, err
	}
	defer releaseSource()
	if err := source.createIfEmpty(ctx); err != nil {
		return Manifest{}, err
	}
	target, releaseTarget, err := claimTarget(ctx, to, false)
	if err != nil {
		return Manifest{}, err
	}
	defer releaseTarget()

	path := filepath.Join(source.dir, "moving.zip")
	if _, err := source.save(ctx, path, false); err != nil {
		return Manifest{}, err
	}
	defer func() { _ = os.Remove(path) }()
	a, err := openArchive(ctx, path)
	if err != nil {
		return Manifest{}, err
	}
	defer a.zip.Close()
	if from.BlobURL != to.BlobURL { // They go straight across, so the disk needs no room for a second copy.
		a.file = func(hash string) (io.ReadCloser, error) { return source.Blobs.Open(ctx, hash) }
		if a.Files, a.Lost, err = source.readFiles(ctx, discard); err != nil {
			return Manifest{}, err
		}
	}
	_, err = target.restore(ctx, a)
	return a.Manifest, err
}

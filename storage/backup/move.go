package backup

import (
	"context"
	"io"
	"os"
	"path/filepath"

	"github.com/lingxi-zaowu/lingxi/storage"
)

// Move copies a studio to another database and, if the blob URLs differ, its files to another place.
// It checks the counts, and leaves the source as it was. It refuses a target that holds data, and a running server,
// whose later writes would be lost.
func Move(ctx context.Context, from, to storage.Config) (Manifest, error) {
	if err := storage.Find(ctx, from); err != nil {
		return Manifest{}, err
	}
	source, releaseSource, err := claim(ctx, from)
	if err != nil {
		return Manifest{}, err
	}
	defer releaseSource()
	target, releaseTarget, err := claimTarget(ctx, to, false)
	if err != nil {
		return Manifest{}, err
	}
	defer releaseTarget()

	path := filepath.Join(source.Dir(), "moving.zip")
	if _, err := save(ctx, source, path, withoutFiles); err != nil {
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
		a.Files, a.Lost, err = source.ReadFiles(ctx, nil)
		if err != nil {
			return Manifest{}, err
		}
	}
	_, err = a.restore(ctx, target)
	return a.Manifest, err
}

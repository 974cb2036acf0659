package storage_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

func TestOneLostFileIsListedAndMostFailTheSample(t *testing.T) {
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		store := storagetest.OpenMigrated(t, cfg)
		must(t, store.SampleFiles(t.Context()))
		var paths []string
		for n := range 12 {
			hash, err := store.Blobs.Put(t.Context(), strings.NewReader(fmt.Sprint(n)))
			must(t, err)
			must(t, exec(t, store, `INSERT INTO assets (hash, name, media_type, size, width, height, large_hash, small_hash,
				uploader, created_at) VALUES ($1, $2, '', 1, 0, 0, '', '', '', 1)`, hash, fmt.Sprint(n, ".png")))
			paths = append(paths, filepath.Join(cfg.Dir, "blobs", hash[:2], hash))
		}

		must(t, os.Remove(paths[0]))
		missing, err := store.MissingFiles(t.Context())
		must(t, err)
		if len(missing) != 1 || !strings.Contains(missing[0], `"0.png"`) {
			t.Errorf("the missing files are %q", missing)
		}
		must(t, store.SampleFiles(t.Context()))

		for _, path := range paths[1:10] { // The last two came after the loss.
			must(t, os.Remove(path))
		}
		if store.SampleFiles(t.Context()) == nil {
			t.Error("the loss of most files went unnoticed")
		}
	})
}

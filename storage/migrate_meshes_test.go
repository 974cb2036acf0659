package storage_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

func TestStored3DFilesAreListedForReadingAndNoOthers(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, cfg storage.Config) {
		old, err := storage.OpenAt(t.Context(), cfg, 20)
		must(t, err)
		must(t, exec(t, old, `INSERT INTO assets (hash, name, media_type, size, width, height, large_hash, small_hash, uploader, created_at)
			VALUES ('a', '醒狮.STL', 'application/octet-stream', 1, 0, 0, '', '', 'user:1', 1),
			('b', 'b.obj', 'text/plain', 1, 0, 0, '', '', 'user:1', 1),
			('c', 'stl', 'text/plain', 1, 0, 0, '', '', 'user:1', 1), ('d', 'd.stl.zip', 'application/zip', 1, 0, 0, '', '', 'user:1', 1)`))
		if _, err := old.MissingFiles(t.Context()); err != nil {
			t.Errorf("the files cannot be checked before the migration: %v", err)
		}
		must(t, old.Close())

		store := storagetest.Open(t, cfg)
		const waiting = "SELECT COUNT(*) FROM assets WHERE mesh = '{}'"
		if number(t, store, waiting) != 2 || number(t, store, waiting+" AND hash < 'c' AND hash IN (SELECT hash FROM preview_backlog)") != 2 {
			t.Error("not just the STL and the OBJ wait to be read")
		}
	})
}

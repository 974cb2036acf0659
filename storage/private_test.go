package storage_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

// exposed lists the files with content that someone other than their owner can reach and read.
func exposed(t *testing.T, dir string) (paths []string) {
	must(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		must(t, err)
		info, err := entry.Info()
		must(t, err)
		private := info.Mode().Perm()&0o077 == 0
		if private && entry.IsDir() {
			return fs.SkipDir
		}
		if !private && !entry.IsDir() && info.Size() > 0 {
			paths = append(paths, path)
		}
		return nil
	}))
	return paths
}

// share gives everyone the rights that an older program or a careless copy would.
func share(t *testing.T, dir string) {
	must(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error { return os.Chmod(path, 0o755) }))
}

func TestOnlyItsOwnerReadsTheDataInAFolderOpenToAll(t *testing.T) {
	dir := t.TempDir()
	share(t, dir)
	cfg := storage.Config{Dir: dir, BlobURL: "file://" + dir}
	store := storagetest.Open(t, cfg)
	_, err := store.Blobs.Put(t.Context(), strings.NewReader("a picture"))
	must(t, err)
	if paths := exposed(t, dir); len(paths) > 0 {
		t.Errorf("in a new studio, others can read %v", paths)
	}

	for _, folder := range []string{storage.SafetyFolder, storage.SnapshotFolder} {
		must(t, os.Mkdir(filepath.Join(dir, folder), 0o700))
		must(t, os.WriteFile(filepath.Join(dir, folder, "copy.zip"), []byte("keys"), 0o600))
	}
	share(t, dir)
	storagetest.Open(t, cfg)
	if paths := exposed(t, dir); len(paths) > 0 {
		t.Errorf("in an older studio, others can still read %v", paths)
	}
}

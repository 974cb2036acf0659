package storage

import (
	"context"
	"encoding/hex"
	"errors"
	"io"
	"os"
	"path/filepath"
)

// folder keeps each file at ab/abcd…, the same layout as a bucket's.
type folder string

func (f folder) path(hash string) string { return filepath.Join(string(f), hash[:2], hash) }

func (f folder) put(_ context.Context, temp *TempFile) error {
	path := f.path(temp.Hash)
	if err := errors.Join(temp.file.Sync(), os.MkdirAll(filepath.Dir(path), 0o700)); err != nil {
		return err
	}
	if err := os.Rename(temp.file.Name(), path); err != nil {
		return err
	}
	return errors.Join(syncDir(filepath.Dir(path)), syncDir(string(f)))
}

func (f folder) open(_ context.Context, hash string) (io.ReadSeekCloser, error) {
	return os.Open(f.path(hash))
}

func (f folder) hashes(context.Context) (hashes []string, err error) {
	groups, err := os.ReadDir(string(f))
	if err != nil {
		return nil, err
	}
	for _, group := range groups {
		if !isGroup(group) {
			continue
		}
		files, err := os.ReadDir(filepath.Join(string(f), group.Name()))
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			name := file.Name()
			if isHash(name) && name[:2] == group.Name() {
				hashes = append(hashes, name)
			}
		}
	}
	return hashes, nil
}

// isGroup reports whether an entry is one of the folders that are named for the start of a hash.
func isGroup(entry os.DirEntry) bool {
	start, err := hex.DecodeString(entry.Name())
	return entry.IsDir() && err == nil && len(start) == 1
}

func syncDir(path string) error {
	dir, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(dir.Sync(), dir.Close())
}

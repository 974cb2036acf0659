package storage

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// Partial is in the name of a file until [WritePrivate] has finished it.
const Partial = ".partial-"

// WritePrivate writes a file that only its owner can read. Nothing appears at path until all of it is on the disk.
func WritePrivate(path string, write func(io.Writer) error) error {
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+Partial)
	if err != nil {
		return fmt.Errorf("cannot write %s; see that its folder exists and is writable: %w", path, explainFull(err))
	}
	defer func() { _ = os.Remove(file.Name()) }()
	if err = write(file); err == nil {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		return explainFull(err)
	}
	return syncDir(filepath.Dir(path))
}

package storage

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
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

// MakePrivate takes all rights to a file or folder from everyone but its owner. One that does not exist is no error.
func MakePrivate(path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil || info.Mode().Perm()&0o077 == 0 {
		return err
	}
	return os.Chmod(path, info.Mode()&^0o077)
}

// Protect keeps all that the store has on this disk to its owner. The data folder and a folder for files are left as
// they are, since the operator may have made them, and may keep other things there.
func (s *Store) Protect() error {
	var errs []error
	for _, name := range append([]string{SafetyFolder, SnapshotFolder, blobFolder}, sqliteFiles...) {
		errs = append(errs, MakePrivate(filepath.Join(s.dir, name)))
	}
	return errors.Join(append(errs, s.Blobs.protect())...)
}

func (b *Blobs) protect() error {
	dir := filepath.Dir(b.tempDir)
	groups, err := os.ReadDir(dir)
	for _, group := range groups {
		if isGroup(group) {
			err = errors.Join(err, MakePrivate(filepath.Join(dir, group.Name())))
		}
	}
	return errors.Join(err, MakePrivate(b.tempDir))
}

// createPrivate makes an empty database for SQLite, which would let everyone read one of its own making, and gives its
// log the database's rights. An existing one is never opened here: closing it would drop SQLite's locks.
func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("cannot create the database; set LINGXI_DATA to a writable folder: %w", explainFull(err))
	}
	return file.Close()
}

package storage

import (
	"errors"
	"os"
)

// Scratch lends use an empty file in the data folder. The system's temporary folder may be small, or in memory.
func (b *Blobs) Scratch(use func(*os.File) error) error {
	file, err := os.CreateTemp(b.tempDir, "")
	if err != nil {
		return explainFull(err)
	}
	return errors.Join(explainFull(use(file)), file.Close(), os.Remove(file.Name()))
}

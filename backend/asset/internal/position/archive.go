package position

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
)

// maxDirectory bounds an archive's list of entries, which is held in memory. It has room for some 20,000.
const maxDirectory = 2 << 20

// cleanArchive packs a ZIP again if any entry changes. Office documents and 3MF models are ZIPs too.
func (r *remover) cleanArchive(file *os.File, nesting int) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	metered := &meteredFile{file: file, left: maxDirectory}
	archive, err := zip.NewReader(metered, info.Size())
	if err != nil || nesting == maxNesting {
		return ErrOpaque
	}
	metered.left = math.MaxInt64

	return withScratch(file, func(repacked *os.File) error {
		before := r.changes
		packer := zip.NewWriter(repacked)
		for _, entry := range archive.File {
			err := withScratch(file, func(unpacked *os.File) error { return r.repack(packer, entry, unpacked, nesting) })
			if err != nil {
				return err
			}
		}
		if err := packer.Close(); err != nil || r.changes == before {
			return err
		}
		if err := file.Truncate(0); err != nil {
			return err
		}
		_, err := io.Copy(io.NewOffsetWriter(file, 0), whole(repacked))
		return err
	})
}

func (r *remover) repack(packer *zip.Writer, entry *zip.File, unpacked *os.File, nesting int) error {
	if entry.FileInfo().IsDir() {
		_, err := packer.CreateHeader(headerOf(entry))
		return err
	}
	if err := r.unpack(entry, unpacked); err != nil {
		return err
	}
	before := r.changes
	if err := r.clean(unpacked, entry.Name, nesting+1); err != nil {
		return err
	}
	if r.changes == before {
		return packer.Copy(entry)
	}
	packed, err := packer.CreateHeader(headerOf(entry))
	if err != nil {
		return err
	}
	_, err = io.Copy(packed, whole(unpacked))
	return err
}

// headerOf leaves out the extra fields, which may hold the sizes of the entry as it was.
func headerOf(entry *zip.File) *zip.FileHeader {
	header := entry.FileHeader
	header.Extra = nil
	return &header
}

func (r *remover) unpack(entry *zip.File, to *os.File) error {
	const encrypted = 1
	if entry.Flags&encrypted != 0 || entry.UncompressedSize64 > uint64(r.room) {
		return ErrOpaque
	}
	r.room -= int64(entry.UncompressedSize64)
	content, err := entry.Open()
	if err != nil {
		return ErrOpaque
	}
	defer content.Close()
	_, err = io.CopyN(to, content, int64(entry.UncompressedSize64))
	_, ourDisk := errors.AsType[*fs.PathError](err)
	if err != nil && !ourDisk {
		return ErrOpaque
	}
	return err
}

// withScratch lends use an empty file in the folder of another.
func withScratch(beside *os.File, use func(*os.File) error) error {
	scratch, err := os.CreateTemp(filepath.Dir(beside.Name()), "")
	if err != nil {
		return err
	}
	return errors.Join(use(scratch), scratch.Close(), os.Remove(scratch.Name()))
}

func whole(file io.ReaderAt) *io.SectionReader { return from(file, 0) }

func from(file io.ReaderAt, offset int64) *io.SectionReader {
	return io.NewSectionReader(file, offset, math.MaxInt64-offset)
}

// meteredFile fails once too much has been read of it.
type meteredFile struct {
	file *os.File
	left int64
}

func (m *meteredFile) ReadAt(p []byte, offset int64) (int, error) {
	m.left -= int64(len(p))
	if m.left < 0 {
		return 0, ErrOpaque
	}
	return m.file.ReadAt(p, offset)
}

package picture

import (
	"errors"
	"fmt"
	"io"
)

// examine gives read random access to r. It blames a decoder's panic on the file, and a failure of r on r.
func examine[T any](r io.ReadSeeker, read func(*io.SectionReader) (T, error)) (result T, err error) {
	size, err := r.Seek(0, io.SeekEnd)
	if err != nil {
		return result, fmt.Errorf("read picture: %w", err)
	}
	src := &source{r: r}
	defer func() {
		var none T
		if cause := recover(); cause != nil {
			result, err = none, broken(cause)
		}
		_, rewind := r.Seek(0, io.SeekStart)
		if failure := errors.Join(src.failure, rewind); failure != nil {
			result, err = none, fmt.Errorf("read picture: %w", failure)
		}
	}()
	return read(io.NewSectionReader(src, 0, size))
}

// source remembers that its reader failed, which decoders would report as a damaged file.
type source struct {
	r       io.ReadSeeker
	failure error
}

// ReadAt is only asked for bytes that exist, so even an early end of file is the reader's failure.
func (s *source) ReadAt(p []byte, offset int64) (n int, err error) {
	if _, err = s.r.Seek(offset, io.SeekStart); err == nil {
		n, err = io.ReadFull(s.r, p)
	}
	if err != nil {
		s.failure = err
	}
	return n, err
}

// readAt returns exactly n bytes, or nil. A length claimed by the file can never allocate more than the file holds.
func readAt(file *io.SectionReader, offset, n int64) []byte {
	if offset < 0 || n <= 0 || n > file.Size()-offset {
		return nil
	}
	data := make([]byte, n)
	if _, err := file.ReadAt(data, offset); err != nil {
		return nil
	}
	return data
}

// fromStart returns a reader of the whole file with a position of its own.
func fromStart(file *io.SectionReader) *io.SectionReader {
	return io.NewSectionReader(file, 0, file.Size())
}

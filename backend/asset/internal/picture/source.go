package picture

import (
	"errors"
	"io"
)

// source gives random access to a file. It remembers what decoders would all report as damage:
// that the reader failed, or that more was asked for than the file holds.
type source struct {
	r    io.ReadSeeker
	size int64

	failure   error
	exhausted bool
}

func (s *source) ReadAt(p []byte, offset int64) (n int, err error) {
	if offset < 0 {
		return 0, errors.New("negative offset")
	}
	if offset >= s.size {
		s.exhausted = true
		return 0, io.EOF
	}
	if _, err = s.r.Seek(offset, io.SeekStart); err == nil {
		n, err = io.ReadFull(s.r, p[:min(int64(len(p)), s.size-offset)])
	}
	if err != nil {
		s.failure = err
	} else if n < len(p) {
		err = io.EOF
	}
	return n, err
}

// bytesAt returns exactly n bytes, or nil. A length claimed by the file can never allocate more than the file holds.
func (s *source) bytesAt(offset, n int64) []byte {
	if offset < 0 || n <= 0 || n > s.size-offset {
		return nil
	}
	data := make([]byte, n)
	if _, err := s.ReadAt(data, offset); err != nil {
		return nil
	}
	return data
}

// fromStart returns a reader of the whole file with a position of its own.
func (s *source) fromStart() *cursor { return &cursor{source: s} }

// cursor reads in sequence. Unlike an io.SectionReader, it lets its source see a read past the end.
type cursor struct {
	*source

	offset int64
}

func (c *cursor) Read(p []byte) (int, error) {
	n, err := c.ReadAt(p, c.offset)
	c.offset += int64(n)
	if n > 0 && errors.Is(err, io.EOF) {
		err = nil
	}
	return n, err
}

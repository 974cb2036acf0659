// Package movie serves an MP4 or QuickTime file with nothing but its picture and sound.
//
// Phones write the position into a file's user data or metadata, and action cameras into a track of its own.
// All of these are blanked in place, so every offset stays right and the file can still be streamed in ranges.
package movie

import (
	"errors"
	"io"
	"sort"
)

// ErrUnknownLayout says that the file is broken or fragmented, and so cannot be vouched for.
var ErrUnknownLayout = errors.New("unknown movie layout")

// MediaType returns the type of the movie that starts with head, or "" if it is none.
func MediaType(head []byte) string {
	if len(head) < 12 || string(head[4:8]) != "ftyp" {
		return ""
	}
	switch string(head[8:11]) {
	case "qt ":
		return "video/quicktime"
	case "iso", "mp4", "avc", "M4V", "3gp", "MSN", "XAV":
		return "video/mp4"
	}
	return ""
}

// Scrub returns a view of the movie, of the same size, without its metadata.
func Scrub(file io.ReadSeeker) (io.ReadSeeker, error) {
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, err
	}
	s := survey{file: file}
	if err := s.walk(box{end: size}); err != nil {
		return nil, err
	}
	blanks, err := s.result()
	return io.NewSectionReader(scrubbed{file, blanks}, 0, size), err
}

// blank is a range that reads as its label followed by zeros.
type blank struct {
	start, end int64
	label      string
}

// scrubbed is a file with blanks, which are in order and do not overlap.
type scrubbed struct {
	file   io.ReadSeeker
	blanks []blank
}

func (s scrubbed) ReadAt(p []byte, offset int64) (int, error) {
	if err := readAt(s.file, p, offset); err != nil {
		return 0, err
	}
	end := offset + int64(len(p))
	for _, b := range s.blanks[sort.Search(len(s.blanks), func(i int) bool { return s.blanks[i].end > offset }):] {
		if b.start >= end {
			break
		}
		from := max(b.start, offset)
		part := p[from-offset : min(b.end, end)-offset]
		clear(part)
		copy(part, b.label[min(from-b.start, int64(len(b.label))):])
	}
	return len(p), nil
}

func readAt(file io.ReadSeeker, p []byte, offset int64) error {
	if _, err := file.Seek(offset, io.SeekStart); err != nil {
		return err
	}
	_, err := io.ReadFull(file, p)
	return err
}

// Package picture recognises pictures by their content and renders upright sRGB previews that carry no metadata.
package picture

import (
	"errors"
	"fmt"
	"io"
)

// maxPixels is the size of the largest picture accepted.
const maxPixels = 120_000_000

// Faults of the file itself. Any other error comes from the reader or the context, so a retry may succeed.
var (
	ErrNotPicture = errors.New("not a picture")
	ErrBroken     = errors.New("broken picture")
	ErrTooLarge   = errors.New("picture has too many pixels")
)

// Info describes a picture. Width and Height are its size when upright.
type Info struct {
	MediaType     string
	Width, Height int
}

// Inspect reads a picture's header, and no pixels. It reads r from the start and leaves it there.
func Inspect(r io.ReadSeeker) (Info, error) {
	return examine(r, func(file *io.SectionReader) (Info, error) {
		f, h, err := identify(file)
		if err != nil {
			return Info{}, err
		}
		width, height := h.orientation.size(h.width, h.height)
		return Info{MediaType: f.mediaType, Width: width, Height: height}, nil
	})
}

// identify finds the file's format and reads its header.
func identify(file *io.SectionReader) (format, header, error) {
	f, ok := sniff(readAt(file, 0, min(file.Size(), signatureSize)))
	if !ok {
		return format{}, header{}, ErrNotPicture
	}
	h, err := f.header(file)
	switch {
	case err != nil:
		return format{}, header{}, broken(err)
	case h.width <= 0 || h.height <= 0:
		return format{}, header{}, broken(errors.New("no pixels"))
	case h.width > maxPixels/h.height:
		return format{}, header{}, fmt.Errorf("%w: %d×%d", ErrTooLarge, h.width, h.height)
	}
	return f, h, nil
}

// broken keeps the cause as text only, so that a decoder's io.EOF is never taken for the reader's.
func broken(cause any) error {
	return fmt.Errorf("%w: %v", ErrBroken, cause)
}

// Package picture recognises pictures by their content and renders upright sRGB previews that carry no metadata.
//
// Libraries decode the pixels and convert the colours. The headers are read here, because a picture must be costed
// before it is decoded, and no library reports what its cost depends on: interlacing, sampling, strips and tiles.
// The same pass takes the orientation and the colour profile. The imaging library's readers of those allocate
// whatever length a file claims, and refuse the damaged metadata that editors leave in pictures that show well.
package picture

import (
	"errors"
	"fmt"
)

// A picture is previewed when it is within all of these limits.
const (
	// MaxBytes is the size of the file.
	MaxBytes  = 50 << 20
	maxPixels = 120_000_000
	maxSide   = 65_535
	// maxMemory is what decoding and shrinking may take. It admits 108 megapixels of baseline JPEG at any sampling.
	maxMemory = 360_000_000
)

// Faults of the file itself. Any other error comes from the reader or the context, so a retry may succeed.
var (
	ErrNotPicture = errors.New("not a picture")
	// ErrTruncated says that the file ends before its picture does.
	ErrTruncated = errors.New("truncated picture")
	// ErrUnsupported covers every other failure, since decoders report a rare variant as they report damage.
	ErrUnsupported = errors.New("unsupported picture")
)

// TooLargeError says that a picture of this many pixels, in its encoding, is over the limits.
type TooLargeError struct{ Width, Height int }

func (e TooLargeError) Error() string {
	return fmt.Sprintf("a picture of %d×%d is too large to preview", e.Width, e.Height)
}

// IsFault reports whether err is a fault of the file itself.
func IsFault(err error) bool {
	_, tooLarge := errors.AsType[TooLargeError](err)
	return tooLarge || errors.Is(err, ErrNotPicture) || errors.Is(err, ErrTruncated) || errors.Is(err, ErrUnsupported)
}

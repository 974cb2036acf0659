package picture

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"io"
	"runtime"
	"sync"

	"github.com/kovidgoyal/imaging"
	"golang.org/x/sync/semaphore"

	"github.com/lingxi-zaowu/lingxi/backend/internal/memory"
)

const (
	quality = 82
	// heavyMemory is the cost above which it is worth a collection to make room for a picture.
	heavyMemory = 64 << 20
)

// decoding admits one picture at a time, so that several take no more memory than the largest.
// A core is left free, without which each step of a chat reply waits for a decoder's time slice to end.
var decoding = sync.OnceValue(func() *semaphore.Weighted {
	imaging.SetMaxProcs(max(1, runtime.GOMAXPROCS(0)-1))
	return semaphore.NewWeighted(1)
})

// Previews holds two JPEGs, of 1600 and 400 pixels a side, or longer for a long picture.
// MediaType, Width and Height are the upright original's.
type Previews struct {
	Large, Small  []byte
	MediaType     string
	Width, Height int
}

// Render decodes a picture of up to [MaxBytes] and makes its previews: upright, in sRGB, on white, never enlarged
// and without metadata. One call works at a time, and others wait until ctx ends.
func Render(ctx context.Context, r io.ReadSeeker) (Previews, error) {
	if err := decoding().Acquire(ctx, 1); err != nil {
		return Previews{}, fmt.Errorf("wait to decode picture: %w", err)
	}
	defer decoding().Release(1)
	size, err := r.Seek(0, io.SeekEnd)
	if err != nil {
		return Previews{}, fmt.Errorf("read picture: %w", err)
	}
	file := &source{r: r, size: size}
	previews, err := render(file)
	switch {
	case file.failure != nil:
		return Previews{}, fmt.Errorf("read picture: %w", file.failure)
	case err == nil, IsFault(err):
		return previews, err
	case file.exhausted:
		return Previews{}, fmt.Errorf("%w: %s", ErrTruncated, err.Error())
	}
	return Previews{}, fmt.Errorf("%w: %s", ErrUnsupported, err.Error())
}

func render(file *source) (_ Previews, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("decoder panicked: %v", cause)
		}
	}()
	mediaType, readHeader := sniff(file.bytesAt(0, min(file.size, signatureSize)))
	if mediaType == "" {
		return Previews{}, ErrNotPicture
	}
	h, err := readHeader(file)
	if err != nil {
		return Previews{}, err
	}
	file.exhausted = false // Damaged metadata may have pointed past the end.
	if h.width <= 0 || h.height <= 0 {
		return Previews{}, errors.New("no pixels")
	}
	cost := h.memory + shrinkingMemory(largeFrame.fit(image.Pt(h.width, h.height)))
	if overLimits(h.width, h.height) || cost > maxMemory {
		return Previews{}, TooLargeError{h.uprightSize().X, h.uprightSize().Y}
	}
	if cost > heavyMemory {
		defer memory.MakeRoom()()
	}
	previews, err := makePreviews(h)
	previews.MediaType = mediaType
	return previews, err
}

func overLimits(width, height int) bool {
	return width > maxSide || height > maxSide || int64(width)*int64(height) > maxPixels
}

func makePreviews(h header) (Previews, error) {
	img, err := h.decode()
	if err != nil {
		return Previews{}, err
	}
	// Converting colours after shrinking is far cheaper, but shrinking loses the inks that a print profile needs.
	if _, ok := img.(*image.CMYK); ok {
		img = h.colours.toSRGB(img)
		h.colours = colourSpace{}
	}
	large := shrink(img, largeFrame.fit(img.Bounds().Size()))
	large = h.upright(h.colours.toSRGB(large))

	p := Previews{Width: h.uprightSize().X, Height: h.uprightSize().Y}
	p.Large, err = encode(large)
	if err != nil {
		return Previews{}, err
	}
	p.Small, err = encode(shrink(large, smallFrame.fit(large.Bounds().Size())))
	return p, err
}

func encode(img image.Image) ([]byte, error) {
	var out bytes.Buffer
	err := jpeg.Encode(&out, img, &jpeg.Options{Quality: quality})
	return out.Bytes(), err
}

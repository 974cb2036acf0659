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
	// mediumBytes is what a medium preview of ordinary shape may weigh: under half a second of a slow phone's connection.
	mediumBytes = 72_000
	// heavyMemory is the cost above which it is worth a collection to make room for a picture.
	heavyMemory = 64 << 20
)

// decoding admits one picture at a time, so that several take no more memory than the largest.
// A core is left free, without which each step of a chat reply waits for a decoder's time slice to end.
var decoding = sync.OnceValue(func() *semaphore.Weighted {
	imaging.SetMaxProcs(max(1, runtime.GOMAXPROCS(0)-1))
	return semaphore.NewWeighted(1)
})

// Previews holds three JPEGs, of 1600, 800 and 400 pixels a side, or longer for a long picture.
// MediaType, Width and Height are the upright original's.
type Previews struct {
	Large, Medium, Small []byte
	MediaType            string
	Width, Height        int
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
	h, err := examine(file)
	if err != nil {
		return Previews{}, err
	}
	if h.cost() > heavyMemory {
		defer memory.MakeRoom()()
	}
	return makePreviews(h)
}

// examine reads the header of a picture that is within the limits.
func examine(file *source) (header, error) {
	mediaType, readHeader := sniff(file.bytesAt(0, min(file.size, signatureSize)))
	if mediaType == "" {
		return header{}, ErrNotPicture
	}
	h, err := readHeader(file)
	if err != nil {
		return h, err
	}
	h.mediaType = mediaType
	file.exhausted = false // Damaged metadata may have pointed past the end.
	switch {
	case h.width <= 0 || h.height <= 0:
		return h, errors.New("no pixels")
	case overLimits(h.width, h.height) || h.cost() > maxMemory:
		return h, TooLargeError{h.uprightSize().X, h.uprightSize().Y}
	}
	return h, nil
}

func (h header) cost() int64 {
	return h.memory + shrinkingMemory(largeFrame.fit(image.Pt(h.width, h.height)))
}

// outline is the previews without their pictures.
func (h header) outline() Previews {
	return Previews{MediaType: h.mediaType, Width: h.uprightSize().X, Height: h.uprightSize().Y}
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
	large = h.upright(h.colours.convertQuickly(large))
	size := large.Bounds().Size()

	p := h.outline()
	var errs [3]error
	p.Large, errs[0] = encode(large, quality)
	p.Medium, errs[1] = encodeLightly(shrink(large, mediumFrame.fit(size)))
	p.Small, errs[2] = encode(shrink(large, smallFrame.fit(size)), quality)
	return p, errors.Join(errs[:]...)
}

// encodeLightly gives up quality until the picture is light enough. Only a busy one needs that, and it hides the loss.
func encodeLightly(img image.Image) (file []byte, err error) {
	squares := float64(img.Bounds().Dx()*img.Bounds().Dy()) / (mediumFrame.side * mediumFrame.side)
	for _, level := range []int{quality, 68, 52, 38} {
		file, err = encode(img, level)
		if err != nil || float64(len(file)) <= mediumBytes*max(1, squares) {
			break
		}
	}
	return file, err
}

func encode(img image.Image, level int) ([]byte, error) {
	var out bytes.Buffer
	err := jpeg.Encode(&out, img, &jpeg.Options{Quality: level})
	return out.Bytes(), err
}

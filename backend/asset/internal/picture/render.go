package picture

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"io"
	"runtime"
	"sync"

	"github.com/kovidgoyal/imaging"
	"golang.org/x/sync/semaphore"
)

const (
	largeSide = 1600
	smallSide = 400
	quality   = 82
)

// decoding bounds the process's memory: one decoded picture can take several hundred megabytes.
// It also leaves a core free, without which each step of a chat reply waits for a decoder's time slice to end.
var decoding = sync.OnceValue(func() *semaphore.Weighted {
	cores := max(1, runtime.GOMAXPROCS(0)-1)
	decoders := min(2, cores)
	imaging.SetMaxProcs(cores / decoders)
	return semaphore.NewWeighted(int64(decoders))
})

// Previews holds two JPEGs, of at most 1600 and 400 pixels a side. Width and Height are the upright original's.
type Previews struct {
	Large, Small  []byte
	Width, Height int
}

// Render decodes the whole picture and makes its previews: upright, in sRGB, on white, never enlarged and without
// metadata. At most two calls work at a time, and others wait until ctx ends. It reads r from the start and leaves it there.
func Render(ctx context.Context, r io.ReadSeeker) (Previews, error) {
	if err := decoding().Acquire(ctx, 1); err != nil {
		return Previews{}, fmt.Errorf("wait to decode picture: %w", err)
	}
	defer decoding().Release(1)
	return examine(r, render)
}

func render(file *io.SectionReader) (Previews, error) {
	f, h, err := identify(file)
	if err != nil {
		return Previews{}, err
	}
	img, err := f.decode(fromStart(file))
	if err != nil {
		return Previews{}, broken(err)
	}
	// Converting colours after shrinking is far cheaper, but shrinking loses the inks that a print profile needs.
	if _, inks := img.(*image.CMYK); inks {
		img, h.colours = h.colours.toSRGB(img), colourSpace{}
	}
	large := fit(onWhite(img, image.Rect(0, 0, h.width, h.height)), largeSide)
	large = h.orientation.upright(h.colours.toSRGB(large))

	var p Previews
	p.Width, p.Height = h.orientation.size(h.width, h.height)
	if p.Large, err = encode(large); err != nil {
		return Previews{}, err
	}
	if p.Small, err = encode(fit(large, smallSide)); err != nil {
		return Previews{}, err
	}
	return p, nil
}

// onWhite fills what is transparent, and what an animation's first frame leaves uncovered.
func onWhite(img image.Image, canvas image.Rectangle) image.Image {
	if o, ok := img.(interface{ Opaque() bool }); ok && o.Opaque() && img.Bounds() == canvas {
		return img
	}
	flat := image.NewRGBA(canvas)
	draw.Draw(flat, canvas, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, canvas, img, image.Point{}, draw.Over)
	return flat
}

// fit shrinks img into a square, keeping at least one pixel each way.
func fit(img image.Image, side int) image.Image {
	width, height := img.Bounds().Dx(), img.Bounds().Dy()
	longest := max(width, height)
	if longest <= side {
		return imaging.Clone(img)
	}
	scale := func(n int) int { return max(1, (n*side+longest/2)/longest) }
	return imaging.Resize(img, scale(width), scale(height), imaging.CatmullRom)
}

func encode(img image.Image) ([]byte, error) {
	var out bytes.Buffer
	if err := jpeg.Encode(&out, img, &jpeg.Options{Quality: quality}); err != nil {
		return nil, fmt.Errorf("encode preview: %w", err)
	}
	return out.Bytes(), nil
}

package picture

import (
	"image"
	"image/draw"
	"image/gif"
	"slices"

	"golang.org/x/image/bmp"
)

const (
	// signatureSize leaves room for the list of brands that opens a HEIF file.
	signatureSize = 128
	// maxSections ends the search in a file that consists of millions of empty sections.
	maxSections = 10_000
)

// header is what a file says about its pixels, before any is decoded.
type header struct {
	mediaType     string
	width, height int // as decode returns them
	// memory is the most that decode allocates, in bytes. It means nothing for a size that is over the limits.
	memory  int64
	turns   []orientation // in the order in which they apply
	colours colourSpace
	// decode returns the first frame of an animation.
	decode func() (image.Image, error)
	// tryTile decodes the first of many small tiles. It is nil for a picture that is not made so.
	tryTile func() error
}

func (h header) pixels() int64 { return int64(h.width) * int64(h.height) }

// MediaType returns the type of the picture that starts with head, or "" if it is none.
func MediaType(head []byte) string {
	mediaType, _ := sniff(head)
	return mediaType
}

func sniff(head []byte) (mediaType string, readHeader func(*source) (header, error)) {
	has := func(offset int, signatures ...string) bool {
		return slices.ContainsFunc(signatures, func(s string) bool {
			return len(head) >= offset+len(s) && string(head[offset:offset+len(s)]) == s
		})
	}
	switch {
	case has(0, "\xff\xd8\xff"):
		return "image/jpeg", readJPEG
	case has(0, "\x89PNG\r\n\x1a\n"):
		return "image/png", readPNG
	case has(0, "GIF87a", "GIF89a"):
		return "image/gif", readGIF
	case has(0, "RIFF") && has(8, "WEBP"):
		return "image/webp", readWebP
	case has(0, "BM") && has(6, "\x00\x00\x00\x00"): // the reserved zeros tell it from text that starts with "BM"
		return "image/bmp", readBMP
	case has(0, "II*\x00", "MM\x00*"):
		return "image/tiff", readTIFF
	case has(4, "ftyp"):
		return heifMediaType(head), readHEIF
	}
	return "", nil
}

func readBMP(file *source) (header, error) {
	config, err := bmp.DecodeConfig(file.fromStart())
	h := header{width: config.Width, height: config.Height}
	h.memory = 4 * h.pixels()
	h.decode = func() (image.Image, error) { return bmp.Decode(file.fromStart()) }
	return h, err
}

func readGIF(file *source) (header, error) {
	config, err := gif.DecodeConfig(file.fromStart())
	h := header{width: config.Width, height: config.Height}
	h.memory = (1 + 1 + 4) * h.pixels() // the frame, its rows in order, and the canvas
	h.decode = func() (image.Image, error) {
		frame, err := gif.Decode(file.fromStart())
		if err != nil {
			return nil, err
		}
		return onCanvas(frame, frame.Bounds().Min, h), nil
	}
	return h, err
}

// onCanvas places an animation's first frame, which may leave part of the picture uncovered.
func onCanvas(frame image.Image, at image.Point, h header) image.Image {
	bounds := image.Rect(0, 0, h.width, h.height)
	if frame.Bounds() == bounds {
		return frame
	}
	canvas := image.NewRGBA(bounds)
	draw.Draw(canvas, bounds.Add(at), frame, frame.Bounds().Min, draw.Src)
	return canvas
}

package picture

import (
	"image"
	"image/gif"
	"image/png"
	"io"
	"slices"

	"github.com/kovidgoyal/imaging/jpeg" // reads rare chroma layouts that image/jpeg refuses
	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
	"golang.org/x/image/webp"
)

// signatureSize leaves room for the list of brands that opens a HEIF file.
const signatureSize = 128

// header is what a file says about its pixels.
type header struct {
	width, height int // as the decoder returns them
	orientation   orientation
	colours       colourSpace
}

// format reads one kind of file. Of an animation, decode returns the first frame.
type format struct {
	mediaType string
	header    func(*io.SectionReader) (header, error)
	decode    func(io.Reader) (image.Image, error)
}

// sniff picks the format from a file's first bytes.
func sniff(start []byte) (format, bool) {
	has := func(offset int, signatures ...string) bool {
		return slices.ContainsFunc(signatures, func(s string) bool {
			return len(start) >= offset+len(s) && string(start[offset:offset+len(s)]) == s
		})
	}
	switch {
	case has(0, "\xff\xd8\xff"):
		return format{"image/jpeg", headerOf(jpeg.DecodeConfig, readJPEGMetadata), jpeg.Decode}, true
	case has(0, "\x89PNG\r\n\x1a\n"):
		return format{"image/png", headerOf(png.DecodeConfig, readPNGMetadata), png.Decode}, true
	case has(0, "GIF87a", "GIF89a"):
		return format{"image/gif", headerOf(gif.DecodeConfig, nil), gif.Decode}, true
	case has(0, "RIFF") && has(8, "WEBP"):
		return format{"image/webp", headerOf(webp.DecodeConfig, readWebPMetadata), decodeWebP}, true
	case has(0, "BM") && has(6, "\x00\x00\x00\x00"): // the reserved zeros tell it from text that starts with "BM"
		return format{"image/bmp", headerOf(bmp.DecodeConfig, nil), bmp.Decode}, true
	case has(0, "II*\x00", "MM\x00*"):
		return format{"image/tiff", headerOf(tiff.DecodeConfig, readTIFFMetadata), tiff.Decode}, true
	case has(4, "ftyp"):
		mediaType := heifMediaType(start)
		return format{mediaType, readHEIFHeader, decodeHEIF}, mediaType != ""
	}
	return format{}, false
}

// headerOf joins a decoder's own header reader with a reader of the metadata that it skips.
func headerOf(
	config func(io.Reader) (image.Config, error),
	metadata func(*io.SectionReader, *header),
) func(*io.SectionReader) (header, error) {
	return func(file *io.SectionReader) (header, error) {
		c, err := config(fromStart(file))
		if err != nil {
			return header{}, err
		}
		h := header{width: c.Width, height: c.Height}
		if metadata != nil {
			metadata(file, &h)
		}
		return h, nil
	}
}

package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"slices"

	"golang.org/x/image/riff"
	"golang.org/x/image/webp"
)

func readWebP(file *source) (header, error) {
	config, err := webp.DecodeConfig(file.fromStart())
	if err != nil {
		return header{}, err
	}
	h := header{width: config.Width, height: config.Height}
	h.memory = (4+4+4)*h.pixels() + 2*file.size // the pixels, a transformed copy and the canvas
	h.decode = func() (image.Image, error) { return decodeStillWebP(file.fromStart()) }
	_, chunks, err := riff.NewReader(file.fromStart())
	if err != nil {
		return header{}, err
	}
	var firstFrame []byte
	for range maxSections {
		name, _, chunk, err := chunks.Next()
		if err != nil {
			break // Whatever the picture needs is missed by its decoder too.
		}
		switch {
		case string(name[:]) == "EXIF":
			exif, _ := io.ReadAll(io.LimitReader(chunk, maxProfileSize))
			h.readEXIF(exif)
		case string(name[:]) == "ICCP":
			h.colours.profile, _ = io.ReadAll(io.LimitReader(chunk, maxProfileSize))
		case string(name[:]) == "ANMF" && firstFrame == nil:
			firstFrame, _ = io.ReadAll(chunk)
			h.decode = func() (image.Image, error) { return decodeWebPFrame(firstFrame, h) }
		}
	}
	return h, nil //nolint:nilerr // The walk ends at the first bad chunk.
}

// decodeWebPFrame rewraps one frame of an animation as a still picture, the only kind that the decoder reads.
// The imaging library reads animations, but decodes every frame at once.
func decodeWebPFrame(frame []byte, canvas header) (image.Image, error) {
	const frameHeaderSize, alphaFlag = 16, 0x10
	if len(frame) < frameHeaderSize {
		return nil, errors.New("webp: short frame")
	}
	number := func(i int) int { return int(binary.LittleEndian.Uint32(frame[3*i:]) & 0xffffff) }
	if number(2) >= canvas.width || number(3) >= canvas.height { // Each is the size less one.
		return nil, errors.New("webp: frame larger than its canvas")
	}
	chunks := frame[frameHeaderSize:]
	var flags byte
	if bytes.HasPrefix(chunks, []byte("ALPH")) {
		flags = alphaFlag
	}
	form := slices.Concat([]byte("WEBPVP8X\x0a\x00\x00\x00"), []byte{flags, 0, 0, 0}, frame[6:12])
	start := binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(form)+len(chunks)))
	img, err := decodeStillWebP(io.MultiReader(bytes.NewReader(append(start, form...)), bytes.NewReader(chunks)))
	if err != nil {
		return nil, err
	}
	return onCanvas(img, image.Pt(2*number(0), 2*number(1)), canvas), nil
}

// decodeStillWebP corrects lossy pictures, whose video-range samples the decoder leaves looking washed out.
func decodeStillWebP(r io.Reader) (image.Image, error) {
	img, err := webp.Decode(r)
	switch lossy := img.(type) {
	case *image.YCbCr:
		expandVideoRange(lossy)
	case *image.NYCbCrA:
		expandVideoRange(&lossy.YCbCr)
		return onWhite(lossy), nil // The imaging library would drop this type's transparency.
	}
	return img, err
}

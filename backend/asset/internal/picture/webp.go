package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/draw"
	"io"
	"iter"
	"slices"

	"golang.org/x/image/webp"
)

// webpChunks yields the name and content of each chunk.
func webpChunks(file *io.SectionReader) iter.Seq2[string, *io.SectionReader] {
	return func(yield func(string, *io.SectionReader) bool) {
		offset := int64(12)
		for range maxSections {
			chunk := readAt(file, offset, 8)
			if chunk == nil {
				return
			}
			size := int64(binary.LittleEndian.Uint32(chunk[4:]))
			if size > file.Size()-offset-8 || !yield(string(chunk[:4]), io.NewSectionReader(file, offset+8, size)) {
				return
			}
			offset += 8 + size + size%2
		}
	}
}

func readWebPMetadata(file *io.SectionReader, h *header) {
	for name, chunk := range webpChunks(file) {
		switch name {
		case "EXIF":
			readExif(readAt(chunk, 0, chunk.Size()), h)
		case "ICCP":
			h.colours.profile = readAt(chunk, 0, chunk.Size())
		}
	}
}

func decodeWebP(r io.Reader) (image.Image, error) {
	data, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	for name, chunk := range webpChunks(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))) {
		if name == "ANMF" {
			return decodeWebPFrame(readAt(chunk, 0, chunk.Size()))
		}
	}
	return decodeStillWebP(data)
}

// decodeWebPFrame rewraps one frame of an animation as a still picture, the only kind that the decoder reads.
func decodeWebPFrame(frame []byte) (image.Image, error) {
	const frameHeaderSize, alphaFlag = 16, 0x10
	if len(frame) < frameHeaderSize {
		return nil, errors.New("webp: short frame")
	}
	position, size, chunks := frame[:6], frame[6:12], frame[frameHeaderSize:]
	var flags byte
	if bytes.HasPrefix(chunks, []byte("ALPH")) {
		flags = alphaFlag
	}
	body := slices.Concat([]byte("WEBPVP8X\x0a\x00\x00\x00"), []byte{flags, 0, 0, 0}, size, chunks)
	still := append(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(body))), body...)
	config, err := webp.DecodeConfig(bytes.NewReader(still))
	if err != nil {
		return nil, err
	}
	if config.Width > maxPixels/config.Height {
		return nil, errors.New("webp: frame larger than its canvas")
	}
	img, err := decodeStillWebP(still)
	if err != nil {
		return nil, err
	}
	uint24 := func(b []byte) int { return int(b[0]) | int(b[1])<<8 | int(b[2])<<16 }
	placed := image.NewRGBA(img.Bounds().Add(image.Pt(2*uint24(position), 2*uint24(position[3:]))))
	draw.Draw(placed, placed.Rect, img, image.Point{}, draw.Src)
	return placed, nil
}

// decodeStillWebP corrects lossy pictures, whose video-range samples would otherwise look washed out.
func decodeStillWebP(data []byte) (image.Image, error) {
	img, err := webp.Decode(bytes.NewReader(data))
	switch lossy := img.(type) {
	case *image.YCbCr:
		expandVideoRange(lossy)
	case *image.NYCbCrA:
		expandVideoRange(&lossy.YCbCr)
	}
	return img, err
}

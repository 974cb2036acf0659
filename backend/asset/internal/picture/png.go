package picture

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
	"image/png"
	"io"
)

func readPNG(file *source) (header, error) {
	config, err := png.DecodeConfig(bufio.NewReader(file.fromStart()))
	if err != nil {
		return header{}, err
	}
	h := header{width: config.Width, height: config.Height}
	h.decode = func() (image.Image, error) { return png.Decode(bufio.NewReader(file.fromStart())) }
	const worstBytesPerPixel = 16
	h.memory = worstBytesPerPixel * h.pixels()
	offset := int64(8)
	for range maxSections {
		chunk := file.bytesAt(offset, 8)
		if chunk == nil || string(chunk[4:]) == "IDAT" {
			break
		}
		size := int64(binary.BigEndian.Uint32(chunk))
		if size <= maxProfileSize {
			h.readPNGChunk(string(chunk[4:]), file.bytesAt(offset+8, size))
		}
		offset += 12 + size
	}
	return h, nil
}

func (h *header) readPNGChunk(name string, data []byte) {
	switch {
	case name == "IHDR" && len(data) == 13:
		h.memory = pngBytesPerPixel(data) * h.pixels()
	case name == "eXIf":
		h.readEXIF(data)
	case name == "iCCP" && h.colours.profile == nil:
		_, packed, _ := bytes.Cut(data, []byte{0, 0})
		h.colours.profile = inflateProfile(packed)
	case name == "cICP" && len(data) >= 2:
		h.colours.primaries = data[0]
		h.colours.transfer = data[1]
	}
}

func pngBytesPerPixel(imageHeader []byte) int64 {
	const depth, colourType, interlace, paletted = 8, 9, 12, 3
	cost := int64(4) // also for grey, which a later chunk can make transparent
	if imageHeader[depth] == 16 {
		cost = 8
	} else if imageHeader[colourType] == paletted {
		cost = 1
	}
	if imageHeader[interlace] != 0 {
		cost *= 2 // each pass is decoded apart
	}
	return cost
}

// inflateProfile returns an empty profile, not nil, for a damaged one, so that only a file's first is tried.
func inflateProfile(packed []byte) []byte {
	r, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return []byte{}
	}
	profile, err := io.ReadAll(io.LimitReader(r, maxProfileSize))
	if err != nil {
		return []byte{}
	}
	return profile
}

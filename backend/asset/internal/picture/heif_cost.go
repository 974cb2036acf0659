package picture

import (
	"bytes"
	"image"
)

// tileMemory is the most that decoding a tile takes. The decoders allocate by the size in the coded stream,
// whatever the file's boxes say, and take no limit. The bytes for each pixel are measured, and include the copies
// that their WebAssembly memory leaves as it grows.
func tileMemory(tile *item, data []byte, size image.Point) (int64, error) {
	var pixels, perPixel int64
	switch {
	case tile.kind == hevcItem && size.X >= minHEVCWidth:
		pixels, perPixel = costHEVC(content(tile.properties, "hvcC"), data)
	case tile.kind == av1Item:
		pixels, perPixel = costAV1(content(tile.properties, "av1C"), data)
	}
	if pixels == 0 {
		return 0, ErrUnsupported
	}
	const decoder, dataCopies = 16 << 20, 6
	pixels = min(max(pixels, int64(size.X)*int64(size.Y)), maxMemory)
	return decoder + dataCopies*int64(len(data)) + perPixel*pixels, nil
}

// costHEVC reads the sequence parameter sets (ITU-T H.265, 7.3.2.2), and counts the pictures.
func costHEVC(config, data []byte) (pixels, perPixel int64) {
	const configHeaderSize, firstParameterSet, sequenceParameterSet = 22, 32, 33
	var largest, pictures int64
	note := func(unit []byte) {
		if len(unit) < 3 {
			return
		}
		kind := unit[0] >> 1 & 0x3f
		switch {
		case kind == sequenceParameterSet:
			area, cost := costHEVCSequence(unit[2:])
			largest = max(largest, area)
			perPixel = max(perPixel, cost)
		case kind < firstParameterSet && unit[2]&0x80 != 0: // a picture's first slice
			pictures++
		}
	}
	r := bitReader{data: skip(config, configHeaderSize)}
	for range r.read(8) {
		r.skip(8)
		for range r.read(16) {
			note(r.bytes(r.read(16)))
		}
	}
	for r = (bitReader{data: data}); r.more(); {
		note(r.bytes(r.read(32)))
	}
	return min(largest, maxMemory) * pictures, perPixel
}

func costHEVCSequence(escaped []byte) (pixels, perPixel int64) {
	r := bitReader{data: bytes.ReplaceAll(escaped[:min(len(escaped), 256)], []byte{0, 0, 3}, []byte{0, 0})}
	r.skip(4)
	layers := r.read(3)
	r.skip(1 + 96) // the profile and level
	if layers > 0 {
		layerBits := 0
		for range layers {
			layerBits += 88*r.read(1) + 8*r.read(1)
		}
		r.skip(2*(8-layers) + layerBits)
	}
	r.golomb() // its number
	chroma := r.golomb()
	if chroma == 3 {
		r.skip(1)
	}
	pixels = int64(r.golomb()) * int64(r.golomb())
	for range 4 * r.read(1) { // the conformance window
		r.golomb()
	}
	perPixel = 21
	if chroma > 1 { // finer than 4:2:0
		perPixel *= 2
	}
	if r.golomb()+r.golomb() > 0 { // deeper than 8 bits
		perPixel *= 2
	}
	return pixels, perPixel
}

// golomb reads an Exp-Golomb number.
func (r *bitReader) golomb() int {
	zeros := 0
	for zeros < 30 && r.read(1) == 0 {
		zeros++
	}
	return 1<<zeros - 1 + r.read(zeros)
}

// costAV1 reads the sequence headers (AV1 specification, 5.3 and 5.5), and counts the frames.
func costAV1(config, data []byte) (pixels, perPixel int64) {
	const sequenceHeader, frameHeader, frame = 1, 3, 6
	var largest, frames int64
	for r := (bitReader{data: data}); r.more(); {
		unit := r.read(8)
		r.skip(8 * (unit >> 2 & 1)) // an extension
		size := len(data)
		if unit>>1&1 == 1 {
			size = r.leb128()
		}
		payload := r.bytes(size)
		switch unit >> 3 & 0xf {
		case sequenceHeader:
			largest = max(largest, av1FramePixels(payload))
			perPixel = max(perPixel, 44)
			if len(payload) > 0 && payload[0]>>5 > 0 { // a profile finer than 4:2:0
				perPixel = 60
			}
		case frameHeader, frame:
			frames++
		}
	}
	if len(config) < 3 || config[2]&0x40 != 0 { // deeper than 8 bits
		perPixel *= 2
	}
	return largest * frames, perPixel
}

func av1FramePixels(sequenceHeader []byte) int64 {
	r := bitReader{data: sequenceHeader}
	r.skip(4)
	reduced := r.read(1) == 1 // the header of a still picture
	switch {
	case reduced:
		r.skip(5)
	case r.read(1) == 1: // timing, which only a video has
		return maxMemory
	default:
		delays := r.read(1) == 1
		for range r.read(5) + 1 { // operating points
			r.skip(12)
			if r.read(5) > 7 {
				r.skip(1)
			}
			if delays {
				r.skip(4 * r.read(1))
			}
		}
	}
	widthBits := r.read(4) + 1
	heightBits := r.read(4) + 1
	return int64(r.read(widthBits)+1) * int64(r.read(heightBits)+1)
}

// leb128 reads a number that comes seven bits at a time, lowest first.
func (r *bitReader) leb128() (n int) {
	for shift := 0; shift < 56; shift += 7 {
		last := r.read(1) == 0
		n |= r.read(7) << shift
		if last {
			break
		}
	}
	return n
}

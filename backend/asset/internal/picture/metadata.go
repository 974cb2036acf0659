package picture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
)

// Editors often leave metadata damaged in pictures that show well, so these readers take what they can and never
// fail. The imaging library's own readers refuse such files, and trust the lengths that a file claims.

const (
	exifPrefix = "Exif\x00\x00"
	// maxSections ends the search in a file that consists of millions of empty sections.
	maxSections = 10_000
	// maxProfileSize is well above the largest print profiles.
	maxProfileSize = 8 << 20
)

func readJPEGMetadata(file *io.SectionReader, h *header) {
	const fill, app1, app2, startOfScan = 0xff, 0xe1, 0xe2, 0xda
	offset := int64(2)
	for range maxSections {
		marker := readAt(file, offset, 4)
		if marker == nil || marker[0] != 0xff || marker[1] == startOfScan {
			return
		}
		size := int64(binary.BigEndian.Uint16(marker[2:]))
		switch marker[1] {
		case fill:
			offset++
			continue
		case app1:
			if exif, ok := bytes.CutPrefix(readAt(file, offset+4, size-2), []byte(exifPrefix)); ok {
				readExif(exif, h)
			}
		case app2:
			// A profile comes in parts, each led by its number and their count.
			part, ok := bytes.CutPrefix(readAt(file, offset+4, size-2), []byte("ICC_PROFILE\x00"))
			if ok && len(part) > 2 {
				h.colours.profile = append(h.colours.profile, part[2:]...)
			}
		}
		offset += 2 + size
	}
}

func readPNGMetadata(file *io.SectionReader, h *header) {
	offset := int64(8)
	for range maxSections {
		chunk := readAt(file, offset, 8)
		if chunk == nil || string(chunk[4:]) == "IDAT" {
			return
		}
		size := int64(binary.BigEndian.Uint32(chunk))
		switch string(chunk[4:]) {
		case "eXIf":
			readExif(readAt(file, offset+8, size), h)
		case "iCCP":
			if h.colours.profile == nil {
				_, packed, _ := bytes.Cut(readAt(file, offset+8, size), []byte{0, 0})
				h.colours.profile = inflateProfile(packed)
			}
		case "cICP":
			if codes := readAt(file, offset+8, 2); codes != nil {
				h.colours.primaries, h.colours.transfer = codes[0], codes[1]
			}
		}
		offset += 12 + size
	}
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

// readExif takes the orientation from an EXIF block, which is laid out as a TIFF file.
func readExif(exif []byte, h *header) {
	exif = bytes.TrimPrefix(exif, []byte(exifPrefix))
	var found header
	readTIFFMetadata(io.NewSectionReader(bytes.NewReader(exif), 0, int64(len(exif))), &found)
	if h.orientation == 0 {
		h.orientation = found.orientation
	}
}

func readTIFFMetadata(file *io.SectionReader, h *header) {
	const entrySize, orientationTag, profileTag, longType = 12, 0x0112, 0x8773, 4
	start := readAt(file, 0, 8)
	if start == nil {
		return
	}
	var order binary.ByteOrder = binary.BigEndian
	if start[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := int64(order.Uint32(start[4:]))
	count := readAt(file, directory, 2)
	if count == nil {
		return
	}
	for i := range int64(order.Uint16(count)) {
		entry := readAt(file, directory+2+i*entrySize, entrySize)
		if entry == nil {
			return
		}
		switch order.Uint16(entry) {
		case orientationTag:
			h.orientation = orientation(order.Uint16(entry[8:]))
			if order.Uint16(entry[2:]) == longType {
				h.orientation = orientation(order.Uint32(entry[8:]))
			}
		case profileTag: // tags ascend, so there is nothing more to find
			h.colours.profile = readAt(file, int64(order.Uint32(entry[8:])), int64(order.Uint32(entry[4:])))
			return
		}
	}
}

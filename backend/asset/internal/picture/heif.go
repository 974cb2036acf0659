package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"slices"

	"github.com/gen2brain/heic"
)

// minHEIFWidth keeps out icons, whose padded rows the decoder misreads as coloured stripes.
const minHEIFWidth = 97

// heifMediaType names the type that a file's opening box declares, or "" for videos and AVIF, which share the box.
func heifMediaType(start []byte) string {
	size := min(int64(binary.BigEndian.Uint32(start)), int64(len(start)))
	mediaType := ""
	for offset := int64(8); offset+4 <= size; offset += 4 {
		switch string(start[offset : offset+4]) {
		case "heic", "heix", "heim", "heis", "hevc", "hevx":
			return "image/heic"
		case "avif", "avis":
			return ""
		case "mif1", "mif2", "msf1":
			mediaType = "image/heif"
		}
	}
	return mediaType
}

// heifHeader adds how the samples encode colour, which the decoder leaves for its caller to undo.
type heifHeader struct {
	header
	matrix     uint16
	videoRange bool
}

// readHEIFHeader parses the boxes itself: the decoder needs seconds to start, and does not reveal the colour space.
func readHEIFHeader(file *io.SectionReader) (header, error) {
	h, err := parseHEIF(file)
	if err == nil && h.width < minHEIFWidth {
		err = errors.New("heif: too narrow to decode")
	}
	return h.header, err
}

// parseHEIF gives the size after cropping and rotation, since the decoder applies both. HEIF overrules EXIF on those.
func parseHEIF(file *io.SectionReader) (heifHeader, error) {
	properties, err := primaryProperties(file)
	if err != nil {
		return heifHeader{}, err
	}
	var h heifHeader
	number := func(data []byte, offset int) int { return int(binary.BigEndian.Uint32(data[offset:])) }
	for _, p := range properties {
		switch data := p.data; {
		case p.name == "ispe" && len(data) >= 12:
			h.width, h.height = number(data, 4), number(data, 8)
		case p.name == "colr" && len(data) >= 11 && string(data[:4]) == "nclx":
			h.colours.primaries, h.colours.transfer = data[5], data[7]
			h.matrix, h.videoRange = binary.BigEndian.Uint16(data[8:]), data[10]&0x80 == 0
		case p.name == "colr" && len(data) > 4:
			h.colours.profile = data[4:]
		}
	}
	if h.height > 0 && h.width > maxPixels/h.height {
		return h, nil // a crop must not hide how much would be decoded
	}
	for _, p := range properties {
		switch data := p.data; {
		case p.name == "clap" && len(data) >= 16 && number(data, 4) > 0 && number(data, 12) > 0:
			h.width = min(h.width, number(data, 0)/number(data, 4))
			h.height = min(h.height, number(data, 8)/number(data, 12))
		case p.name == "irot" && len(data) >= 1 && data[0]%2 == 1:
			h.width, h.height = h.height, h.width
		}
	}
	return h, nil
}

func decodeHEIF(r io.Reader) (image.Image, error) {
	data, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	h, err := parseHEIF(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))))
	if err != nil {
		return nil, err
	}
	copy(data[8:], "heic") // the decoder refuses other main brands, though it reads their content
	img, err := heic.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	samples, ok := img.(*image.YCbCr)
	if !ok {
		return img, nil
	}
	if h.videoRange {
		expandVideoRange(samples)
	}
	return applyMatrix(samples, h.matrix), nil
}

// primaryProperties returns the properties of the file's main picture, in the order in which they apply.
func primaryProperties(file *io.SectionReader) ([]box, error) {
	meta := skip(topLevelBox(file, "meta"), fullBoxHeaderSize)
	primary := skip(child(meta, "pitm"), fullBoxHeaderSize)
	all := boxes(child(child(meta, "iprp"), "ipco"))
	table := child(child(meta, "iprp"), "ipma")
	if len(primary) == 0 || len(table) < 8 {
		return nil, errors.New("heif: no primary picture")
	}
	idSize, indexSize := 2, 1
	if table[0] >= 1 {
		idSize = 4
	}
	if table[3]&1 == 1 {
		indexSize = 2
	}
	for rows := table[8:]; len(rows) > idSize; {
		id, size := bigEndian(rows[:idSize]), int(rows[idSize])*indexSize
		if rows = rows[idSize+1:]; size > len(rows) {
			break
		}
		if id == bigEndian(primary) {
			var found []box
			for index := range slices.Chunk(rows[:size], indexSize) {
				essential := uint64(1) << (8*indexSize - 1)
				if n := int(bigEndian(index) &^ essential); n >= 1 && n <= len(all) {
					found = append(found, all[n-1])
				}
			}
			return found, nil
		}
		rows = rows[size:]
	}
	return nil, errors.New("heif: the primary picture has no properties")
}

package picture

import (
	"encoding/binary"
	"slices"
)

// fullBoxHeaderSize covers the version and flags that open some boxes.
const fullBoxHeaderSize = 4

// box is the unit of the ISO base media format, on which HEIF is built.
type box struct {
	name string
	data []byte
}

func newBox(name string, content ...[]byte) []byte {
	data := slices.Concat(content...)
	return slices.Concat(longs(8+len(data)), []byte(name), data)
}

// longs writes numbers as 32-bit fields.
func longs(numbers ...int) (data []byte) {
	for _, n := range numbers {
		data = binary.BigEndian.AppendUint32(data, uint32(n))
	}
	return data
}

// topLevelBox returns the content of the first box of that name, without reading the pixels in other boxes.
func topLevelBox(file *source, name string) ([]byte, error) {
	const maxBoxSize = 8 << 20
	var offset int64
	for range maxSections {
		start := file.bytesAt(offset, 16)
		if start == nil {
			break
		}
		size := int64(bigEndian(start[:4]))
		headerSize := int64(8)
		switch size {
		case 0: // to the end of the file
			size = file.size - offset
		case 1: // a 64-bit size follows the name
			size = int64(bigEndian(start[8:]))
			headerSize = 16
		}
		switch {
		case size < headerSize:
			return nil, ErrUnsupported
		case size > file.size-offset:
			return nil, ErrTruncated
		case string(start[4:8]) == name && size <= maxBoxSize:
			return file.bytesAt(offset+headerSize, size-headerSize), nil
		}
		offset += size
	}
	return nil, ErrUnsupported
}

// boxes splits a box's content into its children, up to the first damaged one.
func boxes(data []byte) []box {
	var found []box
	for len(data) >= 8 && len(found) < maxSections {
		size := bigEndian(data[:4])
		if size < 8 || size > uint64(len(data)) {
			break
		}
		found = append(found, box{string(data[4:8]), data[8:size]})
		data = data[size:]
	}
	return found
}

// content returns that of the last box with the name, or nil.
func content(all []box, name string) []byte {
	for _, b := range slices.Backward(all) {
		if b.name == name {
			return b.data
		}
	}
	return nil
}

func skip(data []byte, n int) []byte {
	return data[min(n, len(data)):]
}

func bigEndian(data []byte) uint64 {
	var n uint64
	for _, b := range data {
		n = n<<8 | uint64(b)
	}
	return n
}

// bitReader reads big-endian fields. Past the end of its data, they are zero.
type bitReader struct {
	data []byte
	at   int // in bits
}

func (r *bitReader) more() bool { return r.at < 8*len(r.data) }

func (r *bitReader) skip(bits int) { r.at += bits }

func (r *bitReader) read(bits int) (n int) {
	for range bits {
		n <<= 1
		if r.more() {
			n |= int(r.data[r.at/8] >> (7 - r.at%8) & 1)
		}
		r.at++
	}
	return n
}

// bytes returns the next n bytes, or as many as are left. The reader must be at the start of a byte.
func (r *bitReader) bytes(n int) []byte {
	rest := skip(r.data, r.at/8)
	r.at += 8 * n
	return rest[:min(n, len(rest))]
}

// version reads the start of a full box.
func (r *bitReader) version() (version, flags int) { return r.read(8), r.read(24) }

// id reads an item's number, which is longer in a box of a later version.
func (r *bitReader) id(long bool) int {
	if long {
		return r.read(32)
	}
	return r.read(16)
}

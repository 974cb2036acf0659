package picture

import "io"

// fullBoxHeaderSize covers the version and flags that open some boxes.
const fullBoxHeaderSize = 4

// box is the unit of the ISO base media format, on which HEIF is built.
type box struct {
	name string
	data []byte
}

// topLevelBox returns the content of the first box of that name, without reading the pixels in other boxes.
func topLevelBox(file *io.SectionReader, name string) []byte {
	var offset int64
	for range maxSections {
		start := readAt(file, offset, 16)
		if start == nil {
			break
		}
		size, headerSize := int64(bigEndian(start[:4])), int64(8)
		switch size {
		case 0: // to the end of the file
			size = file.Size() - offset
		case 1: // a 64-bit size follows the name
			size, headerSize = int64(bigEndian(start[8:])), 16
		}
		if size < headerSize {
			break
		}
		if string(start[4:8]) == name {
			return readAt(file, offset+headerSize, size-headerSize)
		}
		offset += size
	}
	return nil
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

func child(data []byte, name string) []byte {
	for _, b := range boxes(data) {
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

// Package ifd reads the directories of tags in a TIFF file or an EXIF block.
//
// EXIF libraries load every value, trusting the lengths that a file claims, and do not say where a value lies,
// which is what blanking one needs. This reads the entries alone, takes what it can and never fails.
package ifd

import (
	"encoding/binary"
	"io"
	"slices"
)

const entrySize = 12

// typeSizes holds the size of one value of each TIFF type.
var typeSizes = map[uint16]int64{1: 1, 2: 1, 3: 2, 4: 4, 5: 8, 6: 1, 7: 1, 8: 2, 9: 4, 10: 8, 11: 4, 12: 8, 13: 4}

// Entry is one tag. Its values take Size bytes at Offset, and Size is 0 for an unknown type.
type Entry struct {
	Tag          uint16
	Offset, Size int64

	valueSize int64
}

// Directory is a list of tags. The zero value is empty.
type Directory struct {
	Entries []Entry
	// Offset and Size say where the count and the entries lie.
	Offset, Size int64

	file  io.ReaderAt
	order binary.ByteOrder
}

// First returns the first directory of a file.
func First(file io.ReaderAt) Directory {
	start := Directory{file: file, order: binary.BigEndian}
	if start.numberAt(0, 1) == 'I' {
		start.order = binary.LittleEndian
	}
	return start.at(start.numberAt(4, 4))
}

// Next returns the directory of the following page.
func (d Directory) Next() Directory { return d.at(d.numberAt(d.Offset+d.Size, 4)) }

// Child returns the directory that a tag points to.
func (d Directory) Child(tag uint16) Directory { return d.at(d.Number(tag)) }

// Find returns the entry of a tag.
func (d Directory) Find(tag uint16) (Entry, bool) {
	i := slices.IndexFunc(d.Entries, func(e Entry) bool { return e.Tag == tag })
	if i < 0 {
		return Entry{}, false
	}
	return d.Entries[i], true
}

// Number returns the first value of a tag that holds whole numbers, or 0.
func (d Directory) Number(tag uint16) int64 {
	entry, _ := d.Find(tag)
	return d.numberAt(entry.Offset, min(entry.valueSize, entry.Size))
}

func (d Directory) at(offset int64) Directory {
	if offset == 0 {
		return Directory{}
	}
	table := make([]byte, entrySize*d.numberAt(offset, 2))
	n, _ := d.file.ReadAt(table, offset+2) // A table that is cut short keeps its whole entries.
	found := Directory{Offset: offset, Size: 2, file: d.file, order: d.order}
	for raw := range slices.Chunk(table[:n-n%entrySize], entrySize) {
		entry := Entry{Tag: d.order.Uint16(raw), Offset: offset + found.Size + 8}
		entry.valueSize = typeSizes[d.order.Uint16(raw[2:])]
		entry.Size = entry.valueSize * int64(d.order.Uint32(raw[4:]))
		if entry.Size > 4 { // too large to lie in the entry itself
			entry.Offset = int64(d.order.Uint32(raw[8:]))
		}
		found.Entries = append(found.Entries, entry)
		found.Size += entrySize
	}
	return found
}

func (d Directory) numberAt(offset, size int64) int64 {
	if d.file == nil || size == 0 {
		return 0
	}
	raw := make([]byte, size)
	n, _ := d.file.ReadAt(raw, offset)
	if n < len(raw) {
		return 0
	}
	switch size {
	case 1:
		return int64(raw[0])
	case 2:
		return int64(d.order.Uint16(raw))
	}
	return int64(d.order.Uint32(raw))
}

package position

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strings"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// blankPNG empties the chunks that may hold a position. They cannot be blanked in part: some are compressed.
func (r *remover) blankPNG(c content, offset int64) error {
	const maxChunkSize, workOfAChunk = 16 << 20, 20
	keywords := []string{"Raw profile type", "XML:com.adobe.xmp", "exif:GPS"}
	for offset += int64(len(pngSignature)); r.work >= 0; r.work -= workOfAChunk {
		head := peek(c, offset, 32)
		if len(head) < 12 {
			return nil
		}
		size := int64(binary.BigEndian.Uint32(head))
		name := string(head[4:8])
		if name == "IEND" || strings.Trim(name, letters) != "" {
			return nil
		}
		text := slices.Contains([]string{"tEXt", "zTXt", "iTXt"}, name)
		hasKeyword := func(keyword string) bool { return bytes.HasPrefix(head[8:], []byte(keyword)) }
		if name == "eXIf" || text && slices.ContainsFunc(keywords, hasKeyword) {
			if size > maxChunkSize {
				return ErrOpaque
			}
			r.work -= size / 64
			if mayHoldPosition(peek(c, offset+8, size)) {
				if err := r.voidChunk(c, offset, size); err != nil {
					return err
				}
			}
		}
		offset += 12 + size
	}
	return ErrOpaque
}

func mayHoldPosition(chunk []byte) bool {
	signs := []string{
		"Raw profile type", "XML:com.adobe.xmp\x00\x01", "XML:com.adobe.xmp\x00\x00x", // in hexadecimal, or compressed
		"GPS", "Gps", "Latitude", "\x88\x25", "\x25\x88",
	}
	return slices.ContainsFunc(signs, func(sign string) bool { return bytes.Contains(chunk, []byte(sign)) })
}

// voidChunk makes a chunk one of zeros, under a name that readers pass over.
func (r *remover) voidChunk(c content, offset, size int64) error {
	chunk := append([]byte("voId"), make([]byte, size)...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk))
	r.changes++
	_, err := c.WriteAt(chunk[:len(peek(c, offset+4, int64(len(chunk))))], offset+4)
	return err
}

package position

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"io"
	"strings"
)

const (
	base64Marker = ";base64,"
	letters      = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
)

// blankBase64 cleans the start of a data URL, where a photo in an SVG or a glTF file has its metadata.
func (r *remover) blankBase64(c content, offset int64) error {
	const maxText = 1 << 20
	offset += int64(len(base64Marker))
	text, digits := readBase64(io.NewSectionReader(c, offset, maxText))
	r.work -= int64(1000 + len(text)/64)
	encoded := make([]byte, len(digits)/4*4)
	for i := range encoded {
		encoded[i] = text[digits[i]]
	}
	decoded, err := base64.StdEncoding.AppendDecode(nil, encoded)
	if err != nil {
		return err
	}
	before := r.changes
	if err := r.search(memory(decoded)); err != nil || r.changes == before {
		return err
	}
	for i, digit := range base64.StdEncoding.AppendEncode(nil, decoded) {
		text[digits[i]] = digit
	}
	_, err = c.WriteAt(text, offset)
	return err
}

// readBase64 returns text up to the end of its base64, and where the digits are among line breaks and XML's escapes.
func readBase64(r io.Reader) (text []byte, digits []int32) {
	buffered := bufio.NewReader(r)
	inEscape := false
	for {
		b, err := buffered.ReadByte()
		switch {
		case err != nil:
			return text, digits
		case inEscape || b == '&':
			inEscape = b != ';'
		case strings.IndexByte(letters+"0123456789+/", b) >= 0:
			digits = append(digits, int32(len(text)))
		case strings.IndexByte(" \t\r\n", b) < 0:
			return text, digits
		}
		text = append(text, b)
	}
}

// memory is content of a fixed size.
type memory []byte

func (m memory) ReadAt(p []byte, offset int64) (int, error) {
	return bytes.NewReader(m).ReadAt(p, offset)
}

func (m memory) WriteAt(p []byte, offset int64) (int, error) {
	return copy(m[min(offset, int64(len(m))):], p), nil
}

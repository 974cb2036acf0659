package mesh

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math"
)

const (
	stlHeader   = 84
	stlTriangle = 50
)

// stlLayout tells a binary STL from a text one. Either may start with "solid", but a count below 2²⁴ holds a zero byte.
func stlLayout(file *io.SectionReader) (isText bool, triangles int64, err error) {
	var head [stlHeader]byte
	n, err := file.ReadAt(head[:], 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return false, 0, err
	}
	opening := bytes.ToLower(bytes.TrimLeft(head[:n], "\uFEFF \t\r\n"))
	triangles = int64(binary.LittleEndian.Uint32(head[80:]))
	switch {
	case bytes.HasPrefix(opening, []byte("solid")) && !bytes.Contains(head[:n], []byte{0}):
		return true, 0, nil
	case n < stlHeader, head[83] != 0:
		return false, 0, ErrMalformed
	case file.Size() < stlHeader+stlTriangle*triangles:
		return false, 0, ErrTruncated
	case triangles > MaxTriangles:
		return false, 0, ErrTooLarge
	}
	return false, triangles, nil
}

func checkSTL(file *io.SectionReader) error {
	_, _, err := stlLayout(file)
	return err
}

func readSTL(file *io.SectionReader, b *builder) error {
	isText, triangles, err := stlLayout(file)
	if err != nil {
		return err
	}
	if isText {
		return readTextSTL(file, b)
	}
	records := bufio.NewReaderSize(io.NewSectionReader(file, stlHeader, file.Size()), 1<<20)
	var record [stlTriangle]byte
	for range triangles {
		if _, err := io.ReadFull(records, record[:]); err != nil {
			return err
		}
		var corners [3]Vector
		for i := range 9 { // The normal comes first.
			corners[i/3][i%3] = float64(math.Float32frombits(binary.LittleEndian.Uint32(record[12+4*i:])))
		}
		if err := b.add(corners); err != nil {
			return err
		}
	}
	return nil
}

func readTextSTL(file *io.SectionReader, b *builder) error {
	var corners [3]Vector
	var count int
	var ended bool
	err := eachLine(file, func(words [][]byte) (err error) {
		ended = ended || bytes.EqualFold(words[0], []byte("endsolid")) || bytes.EqualFold(words[0], []byte("end"))
		if !bytes.EqualFold(words[0], []byte("vertex")) {
			return nil
		}
		ended = false
		if corners[count%3], err = parseVector(words[1:]); err != nil {
			return err
		}
		if count++; count%3 != 0 {
			return nil
		}
		return b.add(corners)
	})
	if err == nil && count > 0 && !ended { // Half a model would be measured as a smaller one.
		return ErrTruncated
	}
	return err
}

package mesh

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
)

const longestLine = 1 << 20

// eachLine calls do with the words of each line that has any. They last only until it returns.
func eachLine(file *io.SectionReader, do func(words [][]byte) error) error {
	lines := bufio.NewScanner(io.NewSectionReader(file, 0, file.Size()))
	lines.Buffer(make([]byte, longestLine), longestLine)
	var words [][]byte
	for lines.Scan() {
		line := bytes.TrimPrefix(lines.Bytes(), []byte("\uFEFF"))
		if words = slices.AppendSeq(words[:0], bytes.FieldsSeq(line)); len(words) == 0 {
			continue
		}
		if err := do(words); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return ErrMalformed
	}
	return lines.Err()
}

// parseVector reads the first three words.
func parseVector(words [][]byte) (v Vector, err error) {
	if len(words) < len(v) {
		return v, ErrTruncated
	}
	for axis := range v {
		if v[axis], err = strconv.ParseFloat(string(words[axis]), 64); err != nil {
			return v, ErrMalformed
		}
	}
	return v, nil
}

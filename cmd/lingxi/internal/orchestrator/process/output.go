package process

import (
	"bytes"
	"strings"
)

// maxLine bounds the memory that a program's output can take. The rest of a longer line is dropped.
const maxLine = 64 << 20

// Lines is a writer that hands over whole lines. Flush it at the end.
type Lines struct {
	Each    func(line string)
	pending []byte
}

func (l *Lines) Write(data []byte) (int, error) {
	for part := range bytes.Lines(data) {
		l.pending = append(l.pending, part[:min(len(part), maxLine-len(l.pending))]...)
		if part[len(part)-1] == '\n' {
			l.Flush()
		}
	}
	return len(data), nil
}

// Flush hands over a last line that has no line end.
func (l *Lines) Flush() {
	if len(l.pending) > 0 {
		l.Each(strings.TrimRight(string(l.pending), "\r\n"))
		l.pending = l.pending[:0]
	}
}

// Tail keeps the end of some output, where a program says what went wrong.
type Tail struct{ text string }

// Add appends a line.
func (t *Tail) Add(line string) {
	const size = 4000
	t.text += line + "\n"
	t.text = t.text[max(0, len(t.text)-size):]
}

func (t *Tail) String() string { return strings.TrimSpace(strings.ToValidUTF8(t.text, "")) }

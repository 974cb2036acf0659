// Package figure finds the sizes, prices, dates, counts, codes and addresses in a text, however they are written,
// so that a draft can be held to those of its source.
package figure

import (
	"strings"
)

// Dimension is what a figure measures.
type Dimension string

// The dimensions that callers ask about.
const (
	Length Dimension = "length"
	Money  Dimension = "money"
)

// Figure is one fact in a text.
type Figure struct {
	// Start and End are its bytes in the text.
	Start, End int
	Dimension  Dimension

	// key is the same for every way of writing it. Implies holds the keys of vaguer statements that it bears out.
	key     string
	implies []string
	// casual marks a Chinese numeral that is only a way of speaking, as in 一点 or 两只耳朵.
	casual bool
}

// Source is the figures that a text states.
type Source map[string]bool

// In collects the figures of the texts.
func In(texts ...string) Source {
	source := Source{}
	for _, text := range texts {
		for _, figure := range Find(text) {
			source[figure.key] = true
			for _, key := range figure.implies {
				source[key] = true
			}
		}
	}
	return source
}

// Blank replaces each figure that the source does not state, and counts them.
func (s Source) Blank(text, blank string) (kept string, blanked int) {
	var out strings.Builder
	done := 0
	for _, figure := range Find(text) {
		if !figure.casual && !s[figure.key] {
			out.WriteString(text[done:figure.Start] + blank)
			done = figure.End
			blanked++
		}
	}
	return out.String() + text[done:], blanked
}

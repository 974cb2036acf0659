package intent

import (
	_ "embed"
	"iter"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

//go:embed traditional.txt
var traditionalPairs string

var simplified = func() map[rune]rune {
	table := map[rune]rune{}
	for line := range dataLines(traditionalPairs) {
		for pair := range strings.FieldsSeq(line) {
			both := []rune(pair)
			table[both[0]] = both[1]
		}
	}
	return table
}()

// fold removes differences of width, case and script. It maps one character to one character, so a position in
// the folded text is also a position in what the user typed.
func fold(text []rune) []rune {
	folded := make([]rune, len(text))
	for i, r := range text {
		if plain := width.LookupRune(r).Folded(); plain != 0 {
			r = plain
		}
		if plain, ok := simplified[r]; ok {
			r = plain
		}
		switch {
		case r == '\n':
			r = ';'
		case r == '’':
			r = '\''
		case unicode.IsSpace(r) || unicode.Is(unicode.Cf, r):
			r = ' '
		case unicode.Is(unicode.Pd, r):
			r = '-'
		}
		folded[i] = unicode.ToLower(r)
	}
	return folded
}

// dataLines yields the lines of an embedded table, without blanks and comments.
func dataLines(table string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(table) {
			line = strings.TrimSpace(line)
			if line != "" && line[0] != '#' && !yield(line) {
				return
			}
		}
	}
}

func isLetter(r rune) bool { return r >= 'a' && r <= 'z' }

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

package intent

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Phrase is a message or a part of one. Each name and value in it is one cell, and so is each other character.
type Phrase []cell

type cell struct {
	// symbol is the folded character, or the kind of the value.
	symbol rune
	typed  string
	value  *Value
	// word is the word of the vocabulary that the character is in, and first marks the first character of any word.
	word  *word
	first bool
}

// String returns the user's own characters.
func (p Phrase) String() string {
	var typed strings.Builder
	for _, c := range p {
		typed.WriteString(c.typed)
	}
	return strings.TrimSpace(typed.String())
}

func (p Phrase) symbols() string {
	var symbols strings.Builder
	for _, c := range p {
		symbols.WriteRune(c.symbol)
	}
	return symbols.String()
}

// All returns the values of the given kinds, in order.
func (p Phrase) All(kinds ...Kind) (values []Value) {
	for _, c := range p {
		if c.value != nil && slices.Contains(kinds, c.value.Kind) {
			values = append(values, *c.value)
		}
	}
	return values
}

// First returns the first value of the given kinds, or the zero Value.
func (p Phrase) First(kinds ...Kind) Value {
	if values := p.All(kinds...); len(values) > 0 {
		return values[0]
	}
	return Value{}
}

// Holds reports whether the phrase has a value of one of the kinds.
func (p Phrase) Holds(kinds ...Kind) bool { return p.First(kinds...).Kind != 0 }

// Figures returns the names of the figures that the phrase names, in order.
func (p Phrase) Figures() (names []string) {
	for _, v := range p.All(Project) {
		names = append(names, v.Figures...)
	}
	return names
}

// says reports whether the phrase has a word with one of the concepts.
func (p Phrase) says(concepts ...string) bool {
	return slices.ContainsFunc(p, func(c cell) bool { return c.word.is(concepts...) })
}

// Pattern is a regular expression over a phrase in lower case, half width and Simplified characters.
// A placeholder such as {项目} matches one name or value, and _ any spaces. The zero Pattern matches nothing.
type Pattern struct{ expression *regexp.Regexp }

var placeholders = map[string][]Kind{
	"项目": {Project, Task}, "工厂": {Factory}, "人": {Person}, "灵感": {Inspiration}, "图": {Concept, Ordinal, Numbered},
	"意见": {Revision, Item}, "日期": {Date, Numbered}, "时刻": {Stamp}, "数": {Number, Money}, "金额": {Money},
	"单号": {Tracking}, "电话": {Phone}, "链接": {URL}, "地址": {Address}, "引文": {Quotation}, "工作": {Work},
}

// MustPattern compiles a pattern, and panics on a malformed one. Line breaks and tabs in it are left out.
func MustPattern(source string) Pattern {
	replacements := []string{"_", " *", "\n", "", "\t", ""}
	for name, kinds := range placeholders {
		class := "["
		for _, kind := range kinds {
			class += string(rune(kind))
		}
		replacements = append(replacements, "{"+name+"}", class+"]")
	}
	return Pattern{regexp.MustCompile(strings.NewReplacer(replacements...).Replace(source))}
}

// IsZero reports the pattern that matches nothing.
func (p Pattern) IsZero() bool { return p.expression == nil }

// Has reports whether the pattern matches anywhere in the phrase.
func (p Phrase) Has(pattern Pattern) bool {
	return !pattern.IsZero() && pattern.expression.MatchString(p.symbols())
}

// span is the cells from start up to end.
type span struct{ start, end int }

// matches returns, for each match, the whole and then each capture that took part.
func (p Phrase) matches(pattern Pattern) (all [][]span) {
	if pattern.IsZero() {
		return nil
	}
	symbols := p.symbols()
	cellsBefore := make([]int, len(symbols)+1)
	for offset, r := range symbols {
		cellsBefore[offset+utf8.RuneLen(r)] = cellsBefore[offset] + 1
	}
	for _, offsets := range pattern.expression.FindAllStringSubmatchIndex(symbols, -1) {
		var spans []span
		for pair := range slices.Chunk(offsets, 2) {
			if pair[0] >= 0 {
				spans = append(spans, span{cellsBefore[pair[0]], cellsBefore[pair[1]]})
			}
		}
		all = append(all, spans)
	}
	return all
}

// FindAll returns, for each match, its last capture, or all of it if it has none.
func (p Phrase) FindAll(pattern Pattern) (found []Phrase) {
	for _, spans := range p.matches(pattern) {
		last := spans[len(spans)-1]
		found = append(found, p[last.start:last.end])
	}
	return found
}

// Find returns the first of [Phrase.FindAll], or the empty phrase.
func (p Phrase) Find(pattern Pattern) Phrase {
	if found := p.FindAll(pattern); len(found) > 0 {
		return found[0]
	}
	return nil
}

// Cut returns what stands before and after the first match. With none, all is before.
func (p Phrase) Cut(pattern Pattern) (before, after Phrase) {
	if all := p.matches(pattern); len(all) > 0 {
		return p[:all[0][0].start], p[all[0][0].end:]
	}
	return p, nil
}

// Split returns the pieces between the matches, without the blank ones.
func (p Phrase) Split(pattern Pattern) (pieces []Phrase) {
	start := 0
	for _, spans := range append(p.matches(pattern), []span{{len(p), len(p)}}) {
		if piece := p[start:spans[0].start]; piece.String() != "" {
			pieces = append(pieces, piece)
		}
		start = spans[0].end
	}
	return pieces
}

// Replace returns the phrase with another value in the place of one of its own.
func (p Phrase) Replace(old, with Value) Phrase {
	changed := slices.Clone(p)
	if i := slices.IndexFunc(p, func(c cell) bool { return c.value != nil && c.value.Kind == old.Kind && c.typed == old.Typed }); i >= 0 {
		changed[i] = cell{symbol: rune(with.Kind), typed: with.Typed, value: &with, first: true}
	}
	return changed
}

package lex

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// A Class is a set of concepts that a single token is tested against.
type Class map[rune]bool

// MustClass makes the class of the space-separated concepts. It panics on a concept that no word has.
func MustClass(concepts string) Class {
	class := Class{}
	for concept := range strings.FieldsSeq(concepts) {
		for _, symbol := range symbolsOf(concept) {
			class[symbol] = true
		}
	}
	return class
}

// Has reports whether the token has one of the class's concepts.
func (c Class) Has(t Token) bool { return c[t.symbol] }

// Index gives the position of the first token of the class, or -1.
func (c Class) Index(tokens []Token) int { return slices.IndexFunc(tokens, c.Has) }

// In reports whether any of the tokens is of the class.
func (c Class) In(tokens []Token) bool { return c.Index(tokens) >= 0 }

func symbolsOf(concept string) []rune {
	symbols, ok := known.concepts[concept]
	if !ok {
		panic("lex: no word has the concept " + concept)
	}
	return symbols
}

// A Phrase is a run of tokens in the form that patterns match.
type Phrase string

// PhraseOf prepares tokens for matching.
func PhraseOf(tokens []Token) Phrase {
	var symbols strings.Builder
	for _, t := range tokens {
		symbols.WriteRune(t.symbol)
	}
	return Phrase(symbols.String())
}

// A Span is the tokens from From up to, but not including, To.
type Span struct{ From, To int }

// A Pattern is a regular expression whose letters are concepts. Matching takes linear time.
type Pattern struct{ expression *regexp.Regexp }

var patternTerm = regexp.MustCompile(`[a-z]+|~\d|_|\s+|[(<>]`)

// MustPattern compiles a pattern, and panics on a malformed one. Beside the usual ( | ) ? * + ^ $ and dot, a
// concept's name matches one token, "_" steps over glue, "~3" over up to three tokens of any kind, and <…> captures.
func MustPattern(source string) Pattern {
	expression := patternTerm.ReplaceAllStringFunc(source, func(term string) string {
		switch term[0] {
		case '_':
			return "[" + string(symbolsOf("glue")) + "]*?"
		case '~':
			return ".{0," + term[1:] + "}?"
		case '(':
			return "(?:"
		case '<':
			return "("
		case '>':
			return ")"
		case ' ', '\t', '\n':
			return ""
		}
		return "[" + string(symbolsOf(term)) + "]"
	})
	return Pattern{regexp.MustCompile(expression)}
}

// In reports whether the pattern matches anywhere in the phrase.
func (p Pattern) In(phrase Phrase) bool { return p.expression.MatchString(string(phrase)) }

// Find gives the first match followed by those of its captures that took part, or nil.
func (p Pattern) Find(phrase Phrase) []Span {
	var spans []Span
	for pair := range slices.Chunk(p.expression.FindStringSubmatchIndex(string(phrase)), 2) {
		if pair[0] >= 0 {
			spans = append(spans, Span{
				utf8.RuneCountInString(string(phrase[:pair[0]])), utf8.RuneCountInString(string(phrase[:pair[1]])),
			})
		}
	}
	return spans
}

// Package lex cuts a chat message into tokens that carry concepts, and matches patterns of concepts against them.
package lex

import (
	"slices"
	"time"
	"unicode"
)

// A Token is a word, a code, a date, a number or a run of unknown text.
type Token struct {
	// Start and End count characters of the message.
	Start, End int
	// Spaced says that white space comes before the token. People use it as a comma.
	Spaced bool
	// Value is the normal form of a code (P-12), a date (2027-01-05), an amount (1200.5) or an address (0xab).
	Value string
	// Number is the value of a count or an ordinal.
	Number int

	symbol rune
}

// Len is the token's length in characters.
func (t Token) Len() int { return t.End - t.Start }

// shaped makes a token of the given length, which Scan then moves into place.
func shaped(shape string, length int) Token { return Token{End: length, symbol: known.sets[shape]} }

func (t Token) isText() bool { return t.symbol == known.sets[shapeText] }

// Scan cuts text into tokens. Dates are read relative to now, in now's zone.
func Scan(text []rune, now time.Time) []Token {
	folded := fold(text)
	var tokens []Token
	for at := 0; at < len(folded); {
		if folded[at] == ' ' {
			at++
			continue
		}
		t := next(folded[at:], now)
		t.Start, t.End, t.Spaced = at, at+t.End, at > 0 && folded[at-1] == ' '
		at = t.End
		if last := len(tokens) - 1; last >= 0 && t.isText() && tokens[last].isText() {
			if !t.Spaced || isLetter(folded[t.Start]) && isLetter(folded[tokens[last].End-1]) {
				tokens[last].End, tokens[last].Number = t.End, 0
				continue
			}
		}
		tokens = rejoin(append(tokens, t))
	}
	return tokens
}

var (
	shortVerbs = MustClass("verb")
	nameEnds   = MustClass("text works")
)

// rejoin takes back a one-character verb that turns out to be the second character of a name, as in 永发厂.
func rejoin(tokens []Token) []Token {
	n := len(tokens)
	if n < 3 {
		return tokens
	}
	start, verb, end := tokens[n-3], tokens[n-2], tokens[n-1]
	if !start.isText() || start.Len() > 1 || !shortVerbs.Has(verb) || !nameEnds.Has(end) || verb.Spaced || end.Spaced {
		return tokens
	}
	start.End, start.Number = verb.End, 0
	if end.isText() {
		start.End = end.End
		return append(tokens[:n-3], start)
	}
	return append(tokens[:n-3], start, end)
}

// next reads the longest token that text starts with. On a tie the vocabulary wins.
func next(text []rune, now time.Time) Token {
	length, symbol := known.longest(text)
	if repeated := whether(text); repeated > 0 && length <= repeated {
		return shaped(shapeWhether, repeated)
	}
	best := Token{End: length, symbol: symbol}
	for _, t := range []Token{scanEnclosed(text), scanCode(text), scanDate(text, now), scanNumber(text)} {
		if t.End > best.End {
			best = t
		}
	}
	switch {
	case best.End > 0:
		return best
	case isLetter(text[0]):
		return shaped(shapeText, run(text, func(r rune) bool { return isLetter(r) || isDigit(r) }))
	case unicode.IsLetter(text[0]) || unicode.IsNumber(text[0]):
		return shaped(shapeText, 1)
	}
	return shaped(shapeSymbol, 1)
}

// whether gives the length of the first half of a question such as 过不过 or 通过没通过, or 0.
func whether(text []rune) int {
	for n := 1; n <= 2 && 2*n < len(text); n++ {
		if (text[n] == '不' || text[n] == '没') && unicode.Is(unicode.Han, text[0]) && text[0] != '不' &&
			slices.Equal(text[:n], text[n+1:2*n+1]) {
			return n + 1
		}
	}
	return 0
}

// run counts the leading characters that belong.
func run(text []rune, belongs func(rune) bool) int {
	for i, r := range text {
		if !belongs(r) {
			return i
		}
	}
	return len(text)
}

// window is as much of text as a code, a number or a date can take up. Looking no further keeps Scan linear.
func window(text []rune) string { return string(text[:min(len(text), 24)]) }

package lex

import (
	"slices"
	"strings"
	"unicode"
)

var closingMark = map[rune]rune{'「': '」', '『': '』', '“': '”', '‘': '\'', '"': '"', '《': '》', '【': '】', '`': '`'}

// scanEnclosed reads text whose inside is never a command: a quotation, a URL, a mention or an address on a chain.
// A quotation that is never closed runs to the end of the message.
func scanEnclosed(text []rune) Token {
	if closing, ok := closingMark[text[0]]; ok {
		inside := slices.Index(text[1:], closing)
		if inside < 0 {
			return shaped(shapeUnclosed, len(text))
		}
		if code := scanCode(text[1:]); inside > 0 && code.End == inside {
			code.End += 2
			return code
		}
		return shaped(shapeQuote, inside+2)
	}
	if text[0] == '@' {
		name := run(text[1:], func(r rune) bool { return r == '_' || isLetter(r) || isDigit(r) })
		return shaped(shapeMention, 1+name)
	}
	if len(text) > 2 && text[0] == '0' && text[1] == 'x' {
		t := shaped(shapeAddress, run(text, func(r rune) bool { return isLetter(r) || isDigit(r) }))
		t.Value = string(text[:t.End])
		return t
	}
	if text[0] == 'h' && (strings.HasPrefix(window(text), "http://") || strings.HasPrefix(window(text), "https://")) {
		length := run(text, func(r rune) bool { return r < unicode.MaxASCII && !strings.ContainsRune(` ,;"<>()`, r) })
		for strings.ContainsRune(".!?", text[length-1]) {
			length--
		}
		return shaped(shapeURL, length)
	}
	return Token{}
}

package lex

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

var (
	letterCode = regexp.MustCompile(`^([picsf]) ?[-_#]? ?(\d{1,9})`)
	spokenCode = regexp.MustCompile(`^(?:(?:项目|专案|project) ?(?:编号|#)? ?(\d{1,9})号?|` +
		`第?(` + numeral + `) ?号 ?(?:项目|专案|产品))`)
	codeShapes = map[string]string{
		"p": shapeProject, "i": shapeIdea, "c": shapeConcept, "s": shapeTask, "f": shapeRevision,
	}
)

// scanCode reads a code such as p12, P－12 or 12号项目.
func scanCode(text []rune) Token {
	if len(text) == 0 || !strings.ContainsRune("picsf项专第", text[0]) && !startsNumeral(text[0]) {
		return Token{}
	}
	ahead := window(text)
	var whole, letter, digits string
	if m := letterCode.FindStringSubmatch(ahead); m != nil {
		whole, letter, digits = m[0], m[1], m[2]
	} else if m := spokenCode.FindStringSubmatch(ahead); m != nil {
		whole, letter, digits = m[0], "p", m[1]+m[2]
	} else {
		return Token{}
	}
	length := utf8.RuneCountInString(whole)
	// In 项目3天后 and 项目1月5日 the number belongs to what follows it.
	if !letterCode.MatchString(ahead) && length < len(text) && strings.ContainsRune("月天周张个件版/.", text[length]) {
		return Token{}
	}
	t := shaped(codeShapes[letter], length)
	t.Value = strings.ToUpper(letter) + "-" + strconv.Itoa(numeralValue(digits))
	return t
}

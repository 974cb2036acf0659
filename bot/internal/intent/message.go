package intent

import (
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent/internal/lex"
)

var (
	class   = lex.MustClass
	pattern = lex.MustPattern

	stops  = class("stop")
	glue   = class("glue")
	texts  = class("text")
	quotes = class("quote")
	colons = class("colon")
)

// A clause is the tokens up to and including a punctuation mark or a joining word.
type clause struct {
	tokens []lex.Token
	phrase lex.Phrase
	// offset is where the clause starts among the message's tokens.
	offset int
}

func clauseOf(tokens []lex.Token, offset int) clause {
	return clause{tokens: tokens, phrase: lex.PhraseOf(tokens), offset: offset}
}

func (c clause) end() int { return c.offset + len(c.tokens) }

// capture gives the tokens of the pattern's first capture, or nil.
func (c clause) capture(p lex.Pattern) []lex.Token {
	if spans := p.Find(c.phrase); len(spans) > 1 {
		return c.tokens[spans[1].From:spans[1].To]
	}
	return nil
}

// A message is one chat message, cut into tokens and clauses.
type message struct {
	clause
	text    []rune
	clauses []clause
	list    []lex.Span
	// suits remembers which rules' conditions the message meets, so that each is tested once.
	suits map[*rule]bool
}

func scan(text string, now time.Time) *message {
	m := &message{text: []rune(text), list: numberedLines(text), suits: map[*rule]bool{}}
	m.clause = clauseOf(lex.Scan(m.text, now), 0)
	from := 0
	for i, t := range m.tokens {
		last := i == len(m.tokens)-1
		if last || stops.Has(t) && !stops.Has(m.tokens[i+1]) {
			m.clauses = append(m.clauses, clauseOf(m.tokens[from:i+1], from))
			from = i + 1
		}
	}
	return m
}

// typed gives a run of tokens in the user's own characters.
func (m *message) typed(tokens []lex.Token) string {
	if len(tokens) == 0 {
		return ""
	}
	return string(m.text[tokens[0].Start:tokens[len(tokens)-1].End])
}

// named is typed without the quotation marks around a name.
func (m *message) named(tokens []lex.Token) string {
	if len(tokens) == 1 && quotes.Has(tokens[0]) {
		return strings.TrimSpace(string(m.text[tokens[0].Start+1 : tokens[0].End-1]))
	}
	return m.typed(tokens)
}

// first gives the first token of a class, or the zero token.
func first(c lex.Class, tokens []lex.Token) lex.Token {
	if i := c.Index(tokens); i >= 0 {
		return tokens[i]
	}
	return lex.Token{}
}

// trim drops tokens of a class from both ends.
func trim(c lex.Class, tokens []lex.Token) []lex.Token {
	for len(tokens) > 0 && c.Has(tokens[0]) {
		tokens = tokens[1:]
	}
	for len(tokens) > 0 && c.Has(tokens[len(tokens)-1]) {
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}

// within reports whether t is one of a run of tokens.
func within(t lex.Token, tokens []lex.Token) bool {
	return len(tokens) > 0 && t.Start >= tokens[0].Start && t.End <= tokens[len(tokens)-1].End
}

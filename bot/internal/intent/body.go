package intent

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent/internal/lex"
)

var (
	// substance is what makes a piece of text worth keeping.
	substance  = class("text quote topic fault offtopic issue late specifics")
	describing = class("text quote topic fault not")
	// framing is dropped from the edges of what remains of the request's own clause.
	framing = class("glue can use need want look search saved past have be ask already let " +
		"inspiration project sample image direction reference feedback order fee factory")
	// joints are dropped from the edges of every other piece.
	joints = class("stop please")
	// draftNames say which draft is wanted, though elsewhere they are content.
	draftNames = class("tidy split summary prompt describe ideate design")
	// labels only introduce or grade what follows.
	labels = pattern(`^ ((glue|suggestion|blocking|sample)* colon|stop* de|_ because)`)
)

// A role is what a token does in a message, as far as the body is concerned.
type role int

const (
	content role = iota
	// beside is the rest of a request's own clause: mostly framing, sometimes content.
	beside
	spent
)

// body is what the message says beyond its requests and their slots.
func (m *message) body(requests []request, slots [][]lex.Token) string {
	roles := make([]role, len(m.tokens))
	dictatedFrom := len(m.tokens)
	for _, q := range requests {
		q.assign(roles[q.offset:q.end()])
		if q.dictates() {
			dictatedFrom = q.offset + q.spans[0].To
		}
	}
	for i, t := range m.tokens {
		isSlot := projectCodes.Has(t) || slices.ContainsFunc(slots, func(slot []lex.Token) bool { return within(t, slot) })
		if links.Has(t) || i < dictatedFrom && isSlot {
			roles[i] = spent
		} else if i >= dictatedFrom {
			roles[i] = content
		}
	}
	var pieces []string
	for from, to := 0, 0; from < len(m.tokens); from = to {
		for to < len(m.tokens) && roles[to] == roles[from] {
			to++
		}
		piece := withoutLabel(m.tokens[from:to])
		if roles[from] == beside {
			piece = trim(framing, piece)
		}
		piece = trim(joints, piece)
		if roles[from] != spent && (substance.In(piece) || from >= dictatedFrom && len(piece) > 0) {
			pieces = append(pieces, m.named(piece))
		}
	}
	return strings.Join(pieces, " ")
}

// assign gives each token of the request's clause its role.
func (q request) assign(roles []role) {
	if q.quotesItself() {
		return
	}
	// A description may stand inside the match, as in 出几张不带底座的图.
	description := q.matched()
	for len(description) > 0 && !describing.Has(description[0]) {
		description = description[1:]
	}
	for len(description) > 0 && !describing.Has(description[len(description)-1]) {
		description = description[:len(description)-1]
	}
	for i, t := range q.tokens {
		switch {
		case within(t, q.matched()) && (!within(t, description) || draftNames.Has(t)):
			roles[i] = spent
		case q.intent != RecordFeedback || i < q.spans[0].To:
			roles[i] = beside
		}
	}
}

// reasonFor reports feedback that is only a detail of the main request, whose reason it then is.
func (q request) reasonFor(main request) bool { return q.intent == RecordFeedback && !q.same(main) }

// quotesItself reports feedback that was recognised by its content (耳朵太长要改), so that none of it is command.
func (q request) quotesItself() bool {
	return q.intent == RecordFeedback && !feedbackHeads.In(q.matched())
}

var feedbackHeads = class("feedback issue suggestion note")

func withoutLabel(piece []lex.Token) []lex.Token {
	if label := labels.Find(lex.PhraseOf(piece)); label != nil {
		return piece[label[0].To:]
	}
	return piece
}

package intent

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/bot/intent/internal/lex"
)

var (
	// substance is what makes a piece of text worth keeping.
	substance = class("text quote topic fault change offtopic issue late")
	// framing is dropped from the edges of what remains of the request's own clause.
	framing = class("glue can use need want look search saved past have be ask already let inspiration project sample image " +
		"direction reference feedback order fee factory")
	// joints are dropped from the edges of every other piece.
	joints = class("stop please")
	// labels only introduce or grade what follows.
	labels    = pattern(`^ ((glue|suggestion|blocking|sample)* colon|stop* de|_ because)`)
	slotWords = class("url code")
)

// body is what the message says beyond its requests and their slots.
func (m *message) body(requests []request, used [][]lex.Token) string {
	const kept, own, cut = 0, 1, 2
	state := make([]int, len(m.tokens))
	dictatedFrom := len(m.tokens)
	for _, q := range requests {
		for i, t := range q.tokens {
			state[q.offset+i] = own
			if within(t, q.matched()) && (!substance.Has(t) || feedbackHeads.Has(t)) {
				state[q.offset+i] = cut
			}
		}
		if q.dictates() {
			dictatedFrom = q.offset + q.spans[0].To
		}
		if q.intent == RecordFeedback && substance.In(q.tail()) {
			clear(state[q.offset+q.spans[0].To : q.end()])
		}
		if q.quotesItself() {
			clear(state[q.offset:q.end()])
		}
	}
	for i, t := range m.tokens {
		isSlot := slices.ContainsFunc(used, func(tokens []lex.Token) bool { return within(t, tokens) })
		if links.Has(t) || i < dictatedFrom && (isSlot || slotWords.Has(t)) {
			state[i] = cut
		} else if i >= dictatedFrom {
			state[i] = kept
		}
	}
	var pieces []string
	for from, to := 0, 0; from < len(m.tokens); from = to {
		for to < len(m.tokens) && state[to] == state[from] {
			to++
		}
		piece := m.tokens[from:to]
		if state[from] == own {
			piece = trim(framing, withoutLabel(piece))
		}
		piece = trim(joints, withoutLabel(piece))
		if state[from] != cut && (from >= dictatedFrom && len(piece) > 0 || substance.In(piece)) {
			pieces = append(pieces, m.named(piece))
		}
	}
	return strings.Join(pieces, " ")
}

// content reports feedback that is only a detail of the main request, whose reason it then is.
func (q request) content(main request) bool { return q.intent == RecordFeedback && !q.same(main) }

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

package intent

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent/internal/lex"
)

var (
	openQuestions = class("what where why when how howis")

	errandDenied = pattern(`^ (glue|into)* (not|hold|retract)`)
	// errandRemarked matches what is said of an errand rather than in it: 让 Agent 调研太慢, 让 Agent 调研了.
	errandRemarked = pattern(`^ de | ^ (glue|into|research|create|search)* (de|remark|be not|already|habit|fault|later|maybe|
		not|ask _ $) | ^ date | (le|ongoing|ornot) stop* $`)
)

// errandMood puts the words that order an errand through every guard. The work itself may hold questions, dates and
// negations, so it is searched only for signs that the whole was not meant.
func (m *message) errandMood(q request) mood {
	order := q
	order.clause = clauseOf(q.lead(), q.offset)
	opening := &message{clause: clauseOf(m.tokens[:order.end()], 0), text: m.text, clauses: append(slices.Clone(m.before(q)), order.clause)}
	if held := opening.writeMood(order); held != wanted || q.dictates() {
		return held
	}
	work := lex.PhraseOf(q.tail())
	switch {
	case errandDenied.In(work), m.retracted(q):
		return unwanted
	case errandRemarked.In(work), endsAsking(q) && !polite(q), m.askedAfter(q):
		return doubtful
	case q.command == HandToAgent && slices.ContainsFunc(m.tokens[order.end():], isCondition):
		return doubtful
	}
	return wanted
}

// endsAsking tells 调研盲盒吗 from 调研盲盒卖得怎么样.
func endsAsking(q request) bool {
	last := q.tokens[len(q.tokens)-1]
	if words := trim(stops, q.tokens); !questions.Has(last) && len(words) > 0 {
		last = words[len(words)-1]
	}
	return questions.Has(last) && !openQuestions.Has(last)
}

// isCondition leaves out 等, which in a list of things is "and so on".
func isCondition(t lex.Token) bool { return conditions.Has(t) && !waits.Has(t) }

package intent

import "github.com/lingxi-zaowu/lingxi/bot/internal/intent/internal/lex"

// A mood is how a clause holds the request that it mentions.
type mood int

const (
	// wanted is an order or a polite request. Only this mood writes.
	wanted mood = iota
	// doubtful may be an order, so it gets buttons.
	doubtful
	// questioned asks about the request.
	questioned
	// unwanted is denied, supposed, planned, recalled or somebody else's words.
	unwanted
)

var (
	musings = class("muse suggestion")
	refused = pattern(`refrain _ $ | (later|date) again $`)
)

// moodOf applies the guards to one request. A read is harmless, so it passes all but two of them.
func (m *message) moodOf(q request) mood {
	if !q.writes() {
		if refused.In(lex.PhraseOf(q.head())) || m.reported(q) && !questions.In(q.tokens) {
			return unwanted
		}
		return wanted
	}
	if q.errand() {
		return m.errandMood(q)
	}
	return m.writeMood(q)
}

func (m *message) writeMood(q request) mood {
	switch {
	case m.supposed(q), m.reported(q), m.elsewhere(q):
		return unwanted
	case musings.In(q.framed()) && q.intent != RecordFeedback:
		return doubtful
	case asked(q) && q.offerable() && !howTo.In(q.tokens):
		return doubtful
	case asked(q):
		return questioned
	case negated(q), m.retracted(q), displaced(q), attributive(q), doneByOthers(q):
		return unwanted
	}
	return m.firmness(q)
}

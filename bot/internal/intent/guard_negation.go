package intent

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent/internal/lex"
)

var (
	negations = class("not")

	opposed = pattern(`oppose (cancel|hold|submit|submitapproval|found|pass|resume|sampling|drawimage|draw|create|
		choose)`)
	calledOff     = pattern(`(refrain|retract) (glue|retract)* $`)
	secondThought = pattern(`^ _ retract |
		^ (glue|fault)* (refrain|retract) (glue|refrain|retract|later|submit|handle|create|look)* $`)
)

// negated reports 先别提交, 还没通过 and 反对暂停.
func negated(q request) bool {
	if q.intent == GenerateImages {
		// 出几张不带底座的图 negates only a detail of the picture.
		return opposed.In(q.phrase) || negations.In(q.head())
	}
	return opposed.In(q.phrase) || negations.In(q.lead())
}

// retracted reports that the speaker takes the request back further on: 提交审批，算了.
func (m *message) retracted(q request) bool {
	if q.dictates() {
		return false
	}
	return calledOff.In(lex.PhraseOf(q.tail())) ||
		slices.ContainsFunc(m.after(q), func(c clause) bool { return secondThought.In(c.phrase) })
}

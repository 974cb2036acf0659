package intent

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent/internal/lex"
)

var (
	reports   = class("said")
	recounts  = class("recount")
	strangers = class("other passive habit")
	offTopic  = class("offtopic")
	anchors   = class("code project inspiration brief sample address")
	workflow  = class("code project library brief sample sampling concept found address")

	thingSaid  = pattern(`said de`)
	transcript = pattern(`^ _ (other|text) colon $`)
	ownPlea    = pattern(`please | want | ^ urge urge | urge _ $`)
	sentFor    = pattern(`(let|for|use|submit|please|ba) other | other (submit|let|strike|save)? de`)
	errand     = pattern(`offtopic _ (approval|project)`)
)

// reported finds somebody's words before the request. The speaker's own plea (帮我, 请, …吧) ends the report,
// unless a colon has opened a quotation.
func (m *message) reported(q request) bool {
	if reports.In(q.head()) && !thingSaid.In(lex.PhraseOf(q.head())) {
		return true
	}
	if q.intent.Writes() && !q.noted() && !pleas.In(q.lead()) && recounts.In(m.tokens[:q.offset+q.spans[0].From]) {
		return true // 汇报：P-3暂停
	}
	ownWords := q.noted() || ownPlea.In(q.phrase)
	return q.writes() && slices.ContainsFunc(m.before(q), func(c clause) bool {
		return transcript.In(c.phrase) || reports.In(c.tokens) && (colons.In(c.tokens) || !ownWords)
	})
}

// doneByOthers reports that the verb has another subject: 小李选了第二张, but not 让小李打样.
func doneByOthers(q request) bool {
	return strangers.In(q.head()) && !sentFor.In(lex.PhraseOf(q.lead()))
}

// elsewhere reports that the message is about life outside the workflow: 请假审批通过.
func (m *message) elsewhere(q request) bool {
	if q.noted() {
		return offTopic.In(q.lead()) && !anchors.In(q.lead())
	}
	return offTopic.In(q.tokens) && (!anchors.In(q.tokens) || errand.In(q.phrase)) ||
		offTopic.In(m.tokens) && !workflow.In(m.tokens)
}

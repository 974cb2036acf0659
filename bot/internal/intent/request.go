package intent

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent/internal/lex"
)

// A request is a rule matched in a clause.
type request struct {
	*rule
	clause
	// spans are the match and then its captures, counted within the clause.
	spans []lex.Span
}

func (q request) head() []lex.Token    { return q.tokens[:q.spans[0].From] }
func (q request) matched() []lex.Token { return q.tokens[q.spans[0].From:q.spans[0].To] }
func (q request) tail() []lex.Token    { return q.tokens[q.spans[0].To:] }

// lead is the clause up to the end of the match: where most words that set its mood stand.
func (q request) lead() []lex.Token { return q.tokens[:q.spans[0].To] }

// framed is the clause without any content that it dictates.
func (q request) framed() []lex.Token {
	if q.dictates() {
		return q.lead()
	}
	return q.tokens
}

func (q request) same(other request) bool {
	return q.intent == other.intent && q.command == other.command
}

// noted reports a request whose content is the user's own words, in which anything may be said.
func (q request) noted() bool { return q.intent == CaptureInspiration || q.intent == RecordFeedback }

// explained reports a request that is followed by a reason or a specification, never by a name.
func (q request) explained() bool {
	return q.intent == RejectSample || q.intent == RejectApproval || q.intent == CreateBrief
}

// described reports a request that usually comes with free text.
func (q request) described() bool {
	return q.noted() || q.explained() || q.errand() || q.drafts() ||
		slices.Contains([]Intent{GenerateImages, CreateSampleTask, CreateProject, AttachAssets}, q.intent)
}

// dictates reports that the rest of the message is content, to be stored and not obeyed.
func (q request) dictates() bool {
	if !q.noted() && !q.drafts() && !q.errand() && q.intent != GenerateImages && q.intent != CreateProject {
		return false
	}
	tail := q.tail()
	spaced := q.noted() && len(tail) > 1 && tail[0].Spaced && texts.In(tail)
	return spaced || colons.In(q.tokens[q.spans[0].To-1:]) && !questions.In(q.tokens)
}

// before gives the clauses that end before the request's own begins.
func (m *message) before(q request) []clause {
	return m.clauses[:slices.IndexFunc(m.clauses, func(c clause) bool { return c.end() > q.offset })]
}

// after gives the clauses that begin after the request's own has ended.
func (m *message) after(q request) []clause { return m.clauses[len(m.before(q))+1:] }

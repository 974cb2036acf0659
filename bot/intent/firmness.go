package intent

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/bot/intent/internal/lex"
)

// The most characters of unknown text that may stand before and after a request with no free text of its own.
const (
	strayBefore = 2
	strayAfter  = 1
)

// noted reports a request whose content is the user's own words, in which anything may be said.
func (q request) noted() bool { return q.intent == CaptureInspiration || q.intent == RecordFeedback }

// described reports a request that is usually followed by a description.
func (q request) described() bool {
	return q.noted() || slices.Contains([]Intent{
		GenerateImages, CreateBrief, CreateSampleTask, CreateProject, AttachAssets, RejectSample, RejectApproval,
	}, q.intent)
}

// explained reports a request after whose colon comes a reason or a specification, never a name.
func (q request) explained() bool {
	return q.intent == RejectSample || q.intent == RejectApproval || q.intent == CreateBrief
}

var naming = class("called colon")

// dictates reports that the rest of the message is content, to be stored and not obeyed.
func (q request) dictates() bool {
	if !q.noted() && q.intent != GenerateImages && q.intent != CreateProject {
		return false
	}
	tail := q.tail()
	spaced := q.noted() && len(tail) > 1 && tail[0].Spaced && texts.In(tail)
	return spaced || colons.In(q.tokens[q.spans[0].To-1:]) && !questions.In(q.tokens)
}

// firmness tells an order from a remark that only uses its words: 打样真贵, 项目暂停了.
func (m *message) firmness(q request) mood {
	head, tail := sinceSpace(q.head(), q.matched()[0]), untilSpace(q.tail())
	if i := naming.Index(tail); i >= 0 {
		tail = tail[:i]
	}
	pleaded := pleas.In(q.lead())
	switch {
	case q.guesses != nil:
		return doubtful
	case !pleaded && m.remarked(q, tail):
		return unwanted
	case !q.noted() && m.askedAfter(q), narrated(q, tail):
		return doubtful
	case q.noted(), q.command == HandOver, q.described() && (pleaded || len(head) > 0 || !bareVerb(q)):
		return wanted
	}
	if q.described() && !plainTail.In(lex.PhraseOf(tail)) {
		return doubtful
	}
	name := m.projectName([]request{q})
	if stray(tail, name) > strayAfter || !pleaded && stray(head, name) > strayBefore {
		return doubtful
	}
	return wanted
}

// bareVerb reports a match of one word. That is as often the subject of a remark (立项容易) as it is an order.
func bareVerb(q request) bool {
	return len(q.matched()) == 1 && q.intent != RejectSample && q.intent != RejectApproval
}

var plainTail = pattern(`^ (glue|text|quote|noun|date|number|money|fee|let|works|need|look)* $`)

var lasting = pattern(`^ _ (date|into (date|later))`)

func (m *message) remarked(q request, tail []lex.Token) bool {
	switch {
	case q.intent == RecordFeedback:
		return nounUse.In(lex.PhraseOf(tail))
	case q.intent == HoldProject && lasting.In(lex.PhraseOf(tail)):
		return false
	case q.intent == ReceiveSample:
		return whenItComes.In(tail)
	case q.intent == AttachAssets && possessive.In(lex.PhraseOf(tail)):
		return false
	case q.described():
		return remarkUse.In(lex.PhraseOf(tail)) || remarkLead.In(lex.PhraseOf(q.head()))
	}
	return remarks.In(tail) && !ofName.In(lex.PhraseOf(tail)) || cheers.In(m.tokens) || remarkLead.In(lex.PhraseOf(q.head()))
}

var (
	whenItComes = class("later said let refrain")
	nounUse     = pattern(`^ need? (remark|be|habit|already|not|fixed|said|fine)`)
	remarkUse   = pattern(`^ (de|(glue|text)? _ (remark|be|habit|past|later|cheer|maybe|already|not|fine|change into|passive)|need text de _ $)`)
	remarkLead  = pattern(`(remark|. be) _ $`)
	ofName      = pattern(`^ _ (text|code) de noun _ $`)
	possessive  = pattern(`^ de noun+ _ $`)
	progressive = pattern(`^ _ ongoing`)
)

// narrated reports an action told as done, with nothing that urges it. For a verdict that is how one gives it.
func narrated(q request, tail []lex.Token) bool {
	switch {
	case q.intent == PassSample, q.intent == ReceiveSample, q.intent == SelectConcept, q.command == ResolveRevision,
		q.command == ConfirmBrief:
		return false
	case progressive.In(lex.PhraseOf(tail)), underWay.In(lex.PhraseOf(q.lead())), completed.In(lex.PhraseOf(q.matched())) && !pleas.In(q.lead()):
		return true
	case copulas.In(q.lead()), ownDeed.In(q.phrase):
		return true
	case !finished.In(lex.PhraseOf(tail)):
		return false
	case q.intent == Approve, q.intent == RejectApproval:
		return !urgings.In(q.tokens)
	}
	return !insisting.In(q.tokens)
}

var (
	completed = pattern(`(create|draw|strike|submit|save|note|add|attach|put|turn) le .`)
	underWay  = pattern(`during (sampling|modeling|create|draw|drawimage|strike|submit|submitapproval|hold|choose|found)`)
	ownDeed   = pattern(`(recent|me) ba .* le _ $`)
	insisting = class("please urge")
)

// askedAfter finds a question tagged on after the request: 提交审批，对吗？
func (m *message) askedAfter(q request) bool {
	return !pleas.In(q.lead()) && slices.ContainsFunc(m.clauses, func(c clause) bool {
		return c.offset >= q.end() && (tagQuestion.In(c.phrase) || musings.In(c.tokens) && questions.In(c.tokens))
	})
}

// stray counts the characters of unknown text that are not the project's name.
func stray(tokens, name []lex.Token) int {
	count := 0
	for i, t := range tokens {
		if texts.Has(t) && !within(t, name) && (i+1 == len(tokens) || !works.Has(tokens[i+1])) {
			count += t.Len()
		}
	}
	return count
}

func untilSpace(tokens []lex.Token) []lex.Token {
	if i := slices.IndexFunc(tokens, func(t lex.Token) bool { return t.Spaced }); i >= 0 {
		return tokens[:i]
	}
	return tokens
}

func sinceSpace(tokens []lex.Token, next lex.Token) []lex.Token {
	from := len(tokens)
	for from > 0 && !next.Spaced {
		from--
		next = tokens[from]
	}
	return tokens[from:]
}

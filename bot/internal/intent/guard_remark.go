package intent

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent/internal/lex"
)

// The most characters of unknown text that may stand before and after a request with no free text of its own.
const (
	strayBefore = 2
	strayAfter  = 1
)

var (
	naming    = class("called colon")
	plainTail = pattern(`^ (glue|text|quote|noun|date|number|money|fee|let|works|need|look)* $`)
)

// firmness tells an order from a remark that only uses its words: 打样真贵, 项目暂停了.
func (m *message) firmness(q request) mood {
	head, tail := sinceSpace(q.head(), q.matched()[0]), untilSpace(q.tail())
	if i := naming.Index(tail); i >= 0 {
		tail = tail[:i]
	}
	pleaded := pleas.In(q.lead())
	// A clause that opens with a lone verb is as often a remark about it (立项容易) as an order.
	loneVerb := !pleaded && len(head) == 0 && len(q.matched()) == 1 && !q.explained()
	switch {
	case q.guesses != nil:
		return doubtful
	case !pleaded && m.remarked(q, tail):
		return unwanted
	case m.askedAfter(q), narrated(q, tail):
		return doubtful
	case q.noted(), q.command == HandOver, q.described() && !loneVerb:
		return wanted
	case q.described() && !plainTail.In(lex.PhraseOf(tail)):
		return doubtful
	}
	name := m.projectName(q)
	if stray(tail, name) > strayAfter || !pleaded && stray(head, name) > strayBefore {
		return doubtful
	}
	return wanted
}

var (
	remarks     = class("not can remark be de habit past if maybe later refrain retract cheer fault already")
	cheers      = class("cheer finally")
	whenItComes = class("later said let refrain")

	remarkBefore = pattern(`(remark | . be) _ $`)
	remarkAfter  = pattern(`^ (de | need text de _ $ |
		(glue|text)? _ (remark|be|habit|past|later|cheer|maybe|already|not|fine|change into|passive))`)
	feedbackAsSubject = pattern(`^ need? (remark|be|habit|already|not|fixed|said|fine)`)
	holdsUntil        = pattern(`^ _ (date | into (date|later))`)
	namesProject      = pattern(`^ _ (text|code) de noun _ $`)
	namesPlace        = pattern(`^ de noun+ _ $`)
)

func (m *message) remarked(q request, tail []lex.Token) bool {
	after := lex.PhraseOf(tail)
	switch {
	case q.intent == RecordFeedback:
		return feedbackAsSubject.In(after)
	case q.intent == ReceiveSample:
		return whenItComes.In(tail)
	case q.intent == HoldProject && holdsUntil.In(after), q.intent == AttachAssets && namesPlace.In(after):
		return false
	case remarkBefore.In(lex.PhraseOf(q.head())):
		return true
	case q.described():
		return remarkAfter.In(after)
	}
	return remarks.In(tail) && !namesProject.In(after) || cheers.In(m.tokens)
}

var describesNoun = pattern(`^ (submit|create|draw|strike|save|collect|add|attach|put|turn|choose|pass|reject|hold|
	cancel|note) into? de`)

// attributive reports a verb that only describes a thing: 提交的审批, 选的那张.
func attributive(q request) bool {
	return q.intent != ResumeProject && describesNoun.In(lex.PhraseOf(q.tokens[q.spans[0].From:]))
}

var (
	urgings  = class("please urge")
	speakers = class("me")

	finished  = pattern(`^ (glue|noun|pass|fixed|date)* le _ $`)
	completed = pattern(`(create|draw|strike|submit|save|note|add|attach|put|turn) le .`)
	ownDeed   = pattern(`(recent|me) ba .* le _ $`)
	continued = pattern(`^ _ ongoing`)
	underWay  = pattern(`during (sampling|modeling|create|draw|drawimage|strike|submit|submitapproval|hold|choose|found)`)
	// 在 before a verb means "is doing", unless an amount follows: then it is a slip for 再.
	againMistyped = pattern(`during (draw|strike) quantity`)
)

// narrated reports an action told as done or under way, with nothing that urges it.
func narrated(q request, tail []lex.Token) bool {
	switch {
	case q.intent == PassSample, q.intent == ReceiveSample, q.intent == SelectConcept, q.command == ResolveRevision,
		q.command == ConfirmBrief:
		// Telling is how one gives these: 样品过了.
		return false
	case continued.In(lex.PhraseOf(tail)), copulas.In(q.lead()), ownDeed.In(q.phrase),
		underWay.In(lex.PhraseOf(q.lead())) && !againMistyped.In(q.phrase),
		completed.In(lex.PhraseOf(q.matched())) && !pleas.In(q.lead()):
		return true
	case !finished.In(lex.PhraseOf(tail)), urgings.In(q.tokens):
		return false
	}
	ownVerdict := (q.intent == Approve || q.intent == RejectApproval) && speakers.In(q.tokens)
	return !ownVerdict
}

// stray counts the characters of unknown text that name neither the project nor a factory.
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

package intent

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent/internal/lex"
)

var (
	suppositions = class("if maybe")
	conditions   = class("if")
	waits        = class("wait")
	outcomes     = class("le arrive fixed pass fine")
	sequels      = class("sequel")
	pastTime     = class("past already")
	futureTime   = class("later date")
	today        = class("today")

	afterward = pattern(`^ _ (wait|later) | (later|if) stop $`)
	wished    = pattern(`can .* sequel le _ $`)
	imminent  = pattern(`soon sequel? (arrive | (pass|submitapproval|sampling|found|fixed|resume) le)`)
	justNow   = pattern(`recent (draw|save|create|submit|hold|found|collect|submitapproval|reject|strike) (noun|le|$)`)

	// A time word does not date the request when it describes a thing (昨天的图), sets the deadline of new work
	// (周五前打样), or is a picture's number (3号图).
	timeOfThing = pattern(`(past|later|date|already) (draw|save|create|arrive|submit|said|look|hold|choose)? (de|saved) |
		past (draw|save|create)? this`)
	timeOfDeadline = pattern(`date deadline`)
	pictureNumber  = pattern(`numbered image | (choose|use|sequel|need|want) _ numbered`)
	timeOfRequest  = pattern(`(past|later|date|already) (ba|again|for|urge)`)
)

// supposed reports a condition or a guess. A condition reaches over commas, in both directions.
func (m *message) supposed(q request) bool {
	if suppositions.In(q.head()) || conditions.In(q.lead()) {
		return true
	}
	if !q.noted() && (suppositions.In(q.matched()) || wished.In(q.phrase)) {
		return true
	}
	// What a project is held until is no condition on holding it.
	until := q.intent == HoldProject && waits.Has(first(conditions, m.tokens[q.offset:]))
	if !q.noted() && (chained(q.tokens) || !until && conditions.In(m.tokens[q.offset:])) {
		return true
	}
	return slices.ContainsFunc(m.before(q), func(c clause) bool {
		return conditions.In(c.tokens) || afterward.In(c.phrase)
	})
}

// chained finds a condition that has no word for "if": 样品到了就通过, 改好再提审.
func chained(tokens []lex.Token) bool {
	for i := 1; i < len(tokens); i++ {
		if outcomes.Has(tokens[i-1]) && sequels.Has(tokens[i]) && !tokens[i].Spaced {
			return true
		}
	}
	return false
}

// displaced reports a request that is set in the past or the future.
func displaced(q request) bool {
	newWork := q.intent == CreateSampleTask || q.intent == CreateBrief
	// A sample's arrival and a fix are always told after the event.
	told := q.intent == ReceiveSample || q.command == ResolveRevision
	// English puts the time last. After other verbs a time is a deadline, or how long to hold.
	scope := q.lead()
	if !q.described() && q.intent != HoldProject && q.intent != SelectConcept {
		scope = q.tokens
	}
	switch {
	case imminent.In(q.phrase):
		return true
	case q.intent == SelectConcept && pictureNumber.In(q.phrase) && !pastTime.In(q.head()) && !futureTime.In(q.head()):
		return false
	case !timeOfRequest.In(q.phrase) && (timeOfThing.In(q.phrase) || pictureNumber.In(q.phrase) && q.described() ||
		newWork && timeOfDeadline.In(q.phrase)):
		return false
	case !told && (pastTime.In(scope) || justNow.In(q.phrase)):
		return true
	}
	return slices.ContainsFunc(scope, func(t lex.Token) bool {
		return futureTime.Has(t) && !today.Has(t) && (q.command != MakePlan || !plans.Has(t))
	})
}

package intent

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/bot/intent/internal/lex"
)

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
	negations    = class("not")
	suppositions = class("if maybe")
	conditions   = class("if")
	reports      = class("said")
	questions    = class("ask")
	yesOrNo      = class("yesno")
	musings      = class("muse suggestion")
	favours      = class("forme")
	pleas        = class("please ba want")
	urgings      = class("please urge me")
	inquiries    = class("look search")
	strangers    = class("other passive habit")
	offTopic     = class("offtopic")
	anchors      = class("code project library brief sample")
	remarks      = class("not can remark be de habit past if maybe later refrain retract cheer fault already")
	cheers       = class("cheer finally")
	quantities   = class("quantity")
	abilities    = class("can")

	// A time word that describes a thing (昨天的图) or sets a deadline (周五前) does not date the request itself.
	timeOfThing = pattern(`(past|later|date|already) (draw|save|create|arrive|submit|said|look|hold|choose)? (de|this|saved)|` +
		`date deadline|numbered`)
	pastTime   = class("past already")
	futureTime = class("later date")
	today      = class("today")
	justNow    = pattern(`recent (draw|save|create|submit|hold|found|collect|submitapproval|reject|strike) (noun|le|$)`)

	finished      = pattern(`^ (glue|noun|pass|fixed)* le _ $`)
	askedByNot    = pattern(`^ _ ornot _ $`)
	askedIfDone   = pattern(`le ask`)
	calledOff     = pattern(`(refrain|retract) (glue|retract)* $`)
	secondThought = pattern(`^ (glue|fault)* (refrain|retract) (glue|refrain|retract|later|submit|handle|create|look)* $`)
	tagQuestion   = pattern(`^ (glue|fine|be)* ask (glue|ask)* $`)
	transcript    = pattern(`^ _ (other|text) colon $`)
	afterward     = pattern(`^ _ (wait|later) | (later|if) stop $`)
)

// moodOf applies the guards to one request.
func (m *message) moodOf(q request) mood {
	switch {
	case !q.writes():
		if refused.In(lex.PhraseOf(q.head())) || m.reported(q) && !questions.In(q.tokens) {
			return unwanted
		}
		return wanted
	case m.supposed(q), m.reported(q), m.elsewhere(q):
		return unwanted
	}
	own := q.tokens
	if q.dictates() {
		own = q.lead()
	}
	switch {
	case musings.In(own) && q.intent != RecordFeedback:
		return doubtful
	case questions.In(own) && !polite(q), askedByNot.In(lex.PhraseOf(q.tail())) && !q.dictates():
		return questioned
	case copulas.Has(q.tokens[0]):
		return questioned
	case negated(q), displaced(q), attributive(q), m.retracted(q):
		return unwanted
	case strangers.In(q.head()) && !sentFor.In(lex.PhraseOf(q.lead())):
		return unwanted
	}
	return m.firmness(q)
}

var (
	refused = pattern(`refrain _ $`)
	sentFor = pattern(`(let|for|use|submit|please|ba) other|other (submit|let|strike|save)? de`)
)

// supposed reports a condition or a guess. A condition reaches over commas, in both directions.
func (m *message) supposed(q request) bool {
	if suppositions.In(q.head()) || conditions.In(q.lead()) || !q.noted() && chained(q.tokens) {
		return true
	}
	// What a project is held until is no condition on holding it.
	until := q.intent == HoldProject && waits.Has(first(conditions, m.tokens[q.offset:]))
	if !q.noted() && !until && conditions.In(m.tokens[q.offset:]) {
		return true
	}
	return slices.ContainsFunc(m.clauses, func(c clause) bool {
		return c.end() <= q.offset && (conditions.In(c.tokens) || afterward.In(c.phrase))
	})
}

var (
	waits   = class("wait")
	outcome = class("le arrive fixed pass fine")
	sequels = class("sequel")
)

// chained finds a condition that has no word for "if": 样品到了就通过, 改好再提审.
func chained(tokens []lex.Token) bool {
	for i := 1; i < len(tokens); i++ {
		if outcome.Has(tokens[i-1]) && sequels.Has(tokens[i]) && !tokens[i].Spaced {
			return true
		}
	}
	return false
}

var thingSaid = pattern(`said de`)

// reported finds somebody's words before the request. The speaker's own plea (帮我, 请, 把) ends the report.
func (m *message) reported(q request) bool {
	if reports.In(q.head()) && !thingSaid.In(lex.PhraseOf(q.head())) {
		return true
	}
	for _, c := range m.clauses {
		if c.end() > q.offset || !q.writes() {
			break
		}
		quoting := colons.In(c.tokens) && (reports.In(c.tokens) || transcript.In(c.phrase))
		if quoting || reports.In(c.tokens) && !ownPlea.In(q.phrase) && !q.noted() {
			return true
		}
	}
	return false
}

var ownPlea = pattern(`please|want|^ urge urge|urge _ $`)

// elsewhere reports that the message is about life outside the workflow.
func (m *message) elsewhere(q request) bool {
	if q.noted() {
		return offTopic.In(q.lead()) && !anchors.In(q.lead()) && !ideas.In(q.lead())
	}
	return offTopic.In(q.tokens) && !anchors.In(q.tokens) || offTopic.In(m.tokens) && !workflow.In(m.tokens) ||
		offTopic.In(q.lead()) && errand.In(q.phrase)
}

var (
	ideas    = class("inspiration")
	workflow = class("code project library brief sample sampling concept found")
	errand   = pattern(`offtopic _ (approval|project)`)
)

// polite tells a request in the form of a question (能不能帮我…) from a real question.
func polite(q request) bool {
	for _, t := range q.tokens {
		if questions.Has(t) && !yesOrNo.Has(t) {
			return false
		}
	}
	if askedIfDone.In(q.phrase) || inquiries.In(q.head()) && q.intent != CreateSampleTask {
		return false
	}
	return favours.In(q.tokens) || pleas.In(q.lead()) && softened.In(q.phrase) ||
		q.intent == GenerateImages && quantities.In(q.matched()) && (abilities.In(q.head()) || softened.In(q.phrase))
}

var softened = pattern(`tag|please ~9 yesno|can please`)

var opposed = pattern(`oppose (cancel|hold|submit|submitapproval|found|pass|resume|sampling|drawimage|draw|create|choose)`)

func negated(q request) bool {
	if opposed.In(q.phrase) {
		return true
	}
	if q.intent == GenerateImages {
		// 出几张不带底座的图 negates a detail of the picture.
		return negations.In(q.head()) || negations.Has(q.matched()[0])
	}
	return negations.In(q.lead())
}

var (
	copulas       = class("copula")
	describesNoun = pattern(`^ (submit|create|draw|strike|save|collect|add|attach|put|turn|choose|pass|reject|hold|cancel|note) into? de`)
)

// attributive reports a verb that only describes a thing: 提交的审批, 选的那张.
func attributive(q request) bool {
	return q.intent != ResumeProject && describesNoun.In(lex.PhraseOf(q.tokens[q.spans[0].From:]))
}

// displaced reports a request that is set in the past or the future.
func displaced(q request) bool {
	lead := q.lead()
	if imminent.In(q.phrase) {
		return true
	}
	if timeOfThing.In(q.phrase) && !firstWordIsTime.In(q.phrase) {
		return false
	}
	if q.intent != ReceiveSample && q.command != ResolveRevision && (pastTime.In(lead) || justNow.In(q.phrase)) {
		return true
	}
	return slices.ContainsFunc(lead, func(t lex.Token) bool { return futureTime.Has(t) && !today.Has(t) })
}

var (
	firstWordIsTime = pattern(`(past|later|date|already) (ba|again|for|urge)`)
	imminent        = pattern(`soon sequel? (arrive|(pass|submitapproval|sampling|found|fixed|resume) le)`)
)

// retracted reports that the speaker takes the request back, or turns it into a question, further on.
func (m *message) retracted(q request) bool {
	if q.dictates() {
		return false
	}
	return calledOff.In(lex.PhraseOf(q.tail())) || slices.ContainsFunc(m.clauses, func(c clause) bool {
		return c.offset >= q.end() && (secondThought.In(c.phrase) || joking.In(c.phrase))
	})
}

var joking = pattern(`^ _ retract`)

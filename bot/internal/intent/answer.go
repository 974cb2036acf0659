package intent

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent/internal/lex"
)

// The functions in this file read the answer to a question that Hermes asked. Each reports false for a message
// that is not such an answer, which the caller can then give to Parse.

var (
	hedges = class("not ask if retract")

	dateAnswer    = pattern(`^ (glue|need|choose|be|change|maybe)* <date> (glue|need|later|fine)* $`)
	numberAnswer  = pattern(`^ (glue|need|choose|use|draw|be)*? <ordinal|quantity|number|numbered> (glue|image)* $`)
	stageAnswer   = pattern(`^ (glue|reject|back|change|create)*` + stageWord + `(glue|sift|concept|resample)* $`)
	codeAnswer    = pattern(`^ (glue|be|project|choose|use)*? <code> (glue|project)* $`)
	answerPadding = class("stop please urge be le de this project let for choose use yesno")
	factoryLabel  = pattern(`^ factory (colon|be)`)
)

// ParseDate reads an answer such as 下周三 or 1月5日前, and gives the day as YYYY-MM-DD.
func ParseDate(text string, now time.Time) (string, bool) {
	day := first(dates, scan(text, now).answer(dateAnswer)).Value
	return day, day != ""
}

// ParseStage reads the stage to go back to: concept, modeling or sampling.
func ParseStage(text string) (string, bool) {
	stage := stageOf(scan(text, time.Time{}).answer(stageAnswer))
	return stage, stage != ""
}

// ParseNumber reads a positive count or ordinal, such as 3, 三, 四张 or 第二个.
func ParseNumber(text string) (int, bool) {
	m := scan(text, time.Time{})
	found := m.answer(numberAnswer)
	if found == nil && texts.In(m.tokens) {
		// A Chinese numeral with no measure word is scanned as text that has a value.
		found = trim(glue, m.tokens)
	}
	if len(found) != 1 || found[0].Number < 1 {
		return 0, false
	}
	return found[0].Number, true
}

// ParseProject reads a project's code, in its normal form, or what may be a project's name, as typed.
func ParseProject(text string) (string, bool) {
	m := scan(text, time.Time{})
	if code := m.answer(codeAnswer); code != nil {
		return code[0].Value, true
	}
	return m.nameAnswer(m.tokens)
}

// ParseFactory reads what may be a factory's name, as typed.
func ParseFactory(text string) (string, bool) {
	m := scan(text, time.Time{})
	if label := factoryLabel.Find(m.phrase); label != nil {
		return m.nameAnswer(m.tokens[label[0].To:])
	}
	return m.nameAnswer(m.tokens)
}

func (m *message) answer(p lex.Pattern) []lex.Token {
	if hedges.In(m.tokens) {
		return nil
	}
	return m.capture(p)
}

func (m *message) nameAnswer(tokens []lex.Token) (string, bool) {
	found := trim(answerPadding, tokens)
	if !plausible(found) || !titleWords.In(found) || stops.In(found) || hedges.In(m.tokens) {
		return "", false
	}
	if sure, _ := m.requests(); len(sure) > 0 {
		return "", false
	}
	return m.named(found), true
}

// A Reply is the answer to a yes-or-no question.
type Reply int

// The replies. NeverMind drops the whole request, and Unclear is anything that is not plainly one of the others.
const (
	Unclear Reply = iota
	Yes
	No
	NeverMind
)

var (
	saysNeverMind = pattern(`^ (glue|no|retract|cancel)* (retract|cancel|refrain le) (glue|no)* $`)
	saysNo        = pattern(`^ (glue|no)* no (glue|no)* $`)
	saysYes       = pattern(`^ (glue|yes|fine)* (yes|fine) (glue|yes|fine)* $`)
	particulars   = class("ask code ordinal count revisioncode conceptcode taskcode ideacode url")
)

// ParseReply reads 好的, 不是 or 算了. A reply that says anything more is Unclear.
func ParseReply(text string) Reply {
	m := scan(text, time.Time{})
	switch {
	case particulars.In(m.tokens):
		return Unclear
	case saysNeverMind.In(m.phrase):
		return NeverMind
	case saysNo.In(m.phrase):
		return No
	case saysYes.In(m.phrase):
		return Yes
	}
	return Unclear
}

package intent

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent/internal/lex"
)

// errand reports a request that hands over whatever follows it, so that none of that is an order to Hermes.
func (r *rule) errand() bool {
	return r.command == HandToAgent || r.command == MakePlan || r.command == ReadBalance
}

func (r *rule) drafts() bool {
	return slices.Contains([]Command{DraftDirections, DraftImagePrompt, DraftApprovalSummary, DescribePicture}, r.command)
}

// offerable reports a command that gets a button when it is in doubt.
func (r *rule) offerable() bool { return r.errand() || r.drafts() || r.command == Import }

// wantsDraft tells 整理成灵感 from 存成灵感, and 讲讲进度 from 什么进度.
func (q request) wantsDraft() bool {
	scope := q.framed()
	if q.intent == RecordFeedback {
		scope = q.lead()
	}
	at := draftWords[q.intent].Index(scope)
	return at >= 0 && !negations.In(q.tokens[:at]) && (!endsAsking(q) || q.dictates() || favours.In(q.tokens))
}

var (
	addresses    = class("address")
	errandJoints = class("stop into please urge")
	errandOpener = pattern(`ba <.+>`)
	thisProject  = pattern(`this project`)
	// errandProject finds a name only beside the word for a project, since the work may be about anything.
	errandProject = pattern(`(^|glue|research|into|search|look) <quote|text> this? project`)
)

// fillErrand takes the work whole, as typed.
func (m *message) fillErrand(r *Reading, q request) {
	work := m.tokens[q.offset+q.spans[0].To:]
	switch last := q.offset + q.spans[0].To - 1; {
	case q.command == ReadBalance:
		work = nil
	case q.command == MakePlan && m.listed(m.tokens[0]):
		work = m.tokens[:q.offset]
	case q.command == MakePlan:
		if at := plans.Index(q.matched()); at >= 0 {
			work = m.tokens[q.offset+q.spans[0].From+at+1:]
			if name := trim(glue, q.matched()[1:at+1]); substance.In(name) {
				r.Title = m.typed(name)
			}
		}
	case researches.Has(m.tokens[last]):
		work = m.tokens[last:]
	}
	for len(work) > 0 && errandJoints.Has(work[0]) {
		work = work[1:]
	}
	before := clauseOf(q.head(), q.offset).capture(errandOpener) // 把竞品调研交给 Agent
	if q.command == HandToAgent && substance.In(before) {
		work = m.tokens[q.offset+len(q.head())-len(before):]
		if !substance.In(m.tokens[q.offset+q.spans[0].To:]) {
			work = before
		}
	} else if q.command == HandToAgent && slices.ContainsFunc(m.before(q), func(c clause) bool { return substance.In(c.tokens) }) {
		work = m.tokens // What was said first is part of the work.
	}
	r.Body = strings.TrimSpace(m.typed(work))
	m.fillProject(r)
}

func (m *message) fillProject(r *Reading) {
	r.Slots.Project = cmp.Or(first(projectCodes, m.tokens).Value, m.named(m.capture(errandProject)))
	r.ThisProject = thisProject.In(m.phrase)
}

var (
	plans      = class("plan")
	researches = class("research")
	listItem   = regexp.MustCompile(`(?m)^[ \t　]*(?:第[\p{Nd}一二三四五六七八九十]+步|[(（]?[\p{Nd}一二三四五六七八九十]{1,2}(?:[、)）]|[.．][^\p{Nd}\n])).*`)
)

// numberedLines gives the extent, in characters, of each line of a numbered list. One such line alone is no list.
func numberedLines(text string) (lines []lex.Span) {
	at, offset := 0, 0
	for _, found := range listItem.FindAllStringIndex(text, mostListed) {
		from := at + utf8.RuneCountInString(text[offset:found[0]])
		at, offset = from+utf8.RuneCountInString(text[found[0]:found[1]]), found[1]
		lines = append(lines, lex.Span{From: from, To: at})
	}
	if len(lines) < 2 {
		return nil
	}
	return lines
}

const mostListed = 1000

// listed reports whether the token stands in a numbered list, whose lines are things to do later and no orders.
func (m *message) listed(t lex.Token) bool {
	return slices.ContainsFunc(m.list, func(line lex.Span) bool { return t.Start >= line.From && t.Start < line.To })
}

package intent

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent/internal/lex"
)

var (
	projectCodes  = class("code")
	ideaCodes     = class("ideacode")
	conceptCodes  = class("conceptcode")
	taskCodes     = class("taskcode")
	revisionCodes = class("revisioncode")
	links         = class("url")
	dates         = class("date")
	suggestions   = class("suggestion")
	blockers      = class("blocking")
)

// references starts a reading with what a message names whatever it asks for.
func (m *message) references() Reading {
	r := Reading{
		Intent:      None,
		Inspiration: first(ideaCodes, m.tokens).Value,
		Concept:     first(conceptCodes, m.tokens).Value,
		SampleTask:  first(taskCodes, m.tokens).Value,
		Revision:    first(revisionCodes, m.tokens).Value,
		Address:     first(addresses, m.tokens).Value,
		Listed:      m.list != nil,
	}
	for i, t := range m.tokens {
		if links.Has(t) {
			r.URLs = append(r.URLs, m.typed(m.tokens[i:i+1]))
		}
	}
	return r
}

var (
	feeForm    = pattern(`fee (glue|be|maybe)* <money|number> | <money>`)
	countForm  = pattern(`<count> | (draw|drawimage|strike|sampling) _ <number> _ (image|sample|$)`)
	indexForm  = pattern(`<ordinal|numbered>`)
	bareIndex  = pattern(`(choose|pickimage) _ image? <number>`)
	dueIsNamed = pattern(`(deadline|need) <date> | <date> _ (deadline|need)`)
)

// fill sets the slots that the requests take, and the body from what is left of all that were found.
func (m *message) fill(r *Reading, requests, found []request) {
	takes := func(intents ...Intent) bool {
		return slices.ContainsFunc(requests, func(q request) bool { return slices.Contains(intents, q.intent) })
	}
	var used [][]lex.Token
	take := func(tokens []lex.Token) lex.Token {
		if len(tokens) == 0 {
			return lex.Token{}
		}
		used = append(used, tokens)
		return tokens[0]
	}
	q := requests[0]
	if r.Drafted = q.wantsDraft(); q.errand() {
		m.fillErrand(r, q)
		return
	}
	if q.command == HandOver {
		r.From = m.typed(q.tokens[q.spans[1].From:q.spans[1].To])
		r.To = m.typed(q.tokens[q.spans[2].From:q.spans[2].To])
		return
	}
	if takes(CreateSampleTask, RejectSample, ReceiveSample, PassSample, RecordFeedback, ProjectStatus, Board) ||
		q.command == SendRevisions {
		factory := m.factoryName(q)
		take(factory)
		r.Slots.Factory = m.named(factory)
	}
	if takes(CreateProject, CreateBrief, CreateSampleTask, RejectSample) {
		r.Slots.Due = take(m.due()).Value
	}
	if takes(GenerateImages, CreateSampleTask) {
		r.Slots.Count = take(m.nearest(q, countForm)).Number
	}
	if takes(GenerateImages, SelectConcept) {
		if r.Slots.Index = take(m.nearest(q, indexForm)).Number; r.Slots.Index == 0 {
			r.Slots.Index = take(q.capture(bareIndex)).Number
		}
	} else if takes(CreateBrief, ReviewImages) {
		r.Slots.Index = take(m.nearest(q, pictureForm)).Number
	}
	if takes(CreateSampleTask) {
		r.Fee = take(m.capture(feeForm)).Value
	}
	if takes(RejectApproval) {
		r.Slots.Stage = m.stageGoneBackTo()
	} else if takes(Board) {
		r.Slots.Stage = stageOf(m.capture(stageFilter))
	}
	r.Suggestion = takes(RecordFeedback) && suggestions.In(m.tokens) && !blockers.In(m.tokens)

	if q.intent == CreateProject {
		r.Slots.Project = m.named(m.title(q))
		r.Body = r.Slots.Project
		return
	}
	if r.Slots.Project = m.projectCode(q); r.Slots.Project == "" {
		name := m.projectName(q)
		take(name)
		r.Slots.Project = m.named(name)
	}
	if q.writes() || takes(SearchInspirations) {
		r.Body = m.body(slices.DeleteFunc(slices.Clone(found), func(f request) bool { return f.reasonFor(q) }), used)
	}
}

var (
	pictureForm = pattern(`<ordinal> | <numbered> image`)
	stageFilter = pattern(`during <sampling|modeling|approval|concept> | <sampling|modeling|approval> (ongoing|stage)`)
)

// nearest captures in the request's own clause if it can, and otherwise in one that does not deny it.
func (m *message) nearest(q request, p lex.Pattern) []lex.Token {
	if own := q.capture(p); own != nil {
		return own
	}
	for _, c := range m.clauses {
		if spans := p.Find(c.phrase); spans != nil && !negations.In(c.tokens[:spans[1].From]) {
			return c.tokens[spans[1].From:spans[1].To]
		}
	}
	return nil
}

// projectCode prefers the request's own clause: in 不是P-1，暂停P-2 the project is P-2.
func (m *message) projectCode(q request) string {
	if own := first(projectCodes, q.tokens).Value; own != "" {
		return own
	}
	for _, c := range m.clauses {
		if i := projectCodes.Index(c.tokens); i >= 0 && !negations.In(c.tokens[:i]) {
			return c.tokens[i].Value
		}
	}
	return ""
}

var pictures = class("image")

func (m *message) due() []lex.Token {
	if named := m.capture(dueIsNamed); named != nil {
		return named
	}
	for i, t := range m.tokens {
		if dates.Has(t) && !today.Has(t) && !pictures.In(m.tokens[i+1:min(i+2, len(m.tokens))]) {
			return m.tokens[i : i+1]
		}
	}
	return nil
}

var stages = []struct {
	name  string
	words lex.Class
}{
	{"modeling", class("modeling")},
	{"sampling", class("sampling sample resample")},
	{"concept", class("concept direction drawimage sift choose")},
	{"approval", class("approval")},
}

func stageOf(tokens []lex.Token) string {
	for _, t := range tokens {
		for _, stage := range stages {
			if stage.words.Has(t) {
				return stage.name
			}
		}
	}
	return ""
}

const stageWord = ` <modeling|sampling|concept|direction|drawimage|sift|choose|sample> `

var goingBack = []lex.Pattern{
	pattern(`(reject|back) (glue|let|change)*` + stageWord),
	pattern(`(again|let) (glue|create|draw|strike|change)*` + stageWord + `|` + stageWord + `_ (resample|again)`),
}

func (m *message) stageGoneBackTo() string {
	for _, p := range goingBack {
		for _, c := range m.clauses {
			if word := c.capture(p); word != nil {
				return stageOf(word)
			}
		}
	}
	return ""
}

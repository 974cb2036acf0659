package intent

import (
	"slices"
	"strings"
	"time"
)

// mostRequests is how many requests one message is searched for. A longer list is a pasted document, not an order.
const mostRequests = 8

// Parse reads one message. Dates are relative to now, in now's zone. It takes time linear in the text's length.
func Parse(text string, now time.Time) Reading {
	m := scan(text, now)
	reading := m.references()
	sure, unsure := m.requests()
	all := sure
	sure = distinct(sure)
	offered := slices.IndexFunc(unsure, func(q request) bool { return q.offerable() })
	switch {
	case len(sure) == 1 && sure[0].writes() && severalTargets(all):
		reading.Maybe = candidates(sure)
	case len(sure) == 1:
		reading.Intent, reading.Command = sure[0].intent, sure[0].command
		m.fill(&reading, sure, all)
	case len(sure) > 1:
		reading.Maybe = candidates(sure)
		m.fill(&reading, sure, all)
	case offered >= 0:
		reading.Perhaps = unsure[offered].command
		m.fill(&reading, unsure[offered:offered+1], unsure[offered:offered+1])
	case len(unsure) > 0:
		reading.Maybe = candidates(unsure)
		m.fill(&reading, unsure, unsure)
	case reading.Listed:
		reading.Perhaps, reading.Body = MakePlan, strings.TrimSpace(text)
		m.fillProject(&reading)
	case reading.Address != "" && !negations.In(m.tokens):
		reading.Perhaps = ReadBalance
		m.fillProject(&reading)
	case len(reading.URLs) > 0 && !binding.In(m.tokens):
		reading.Maybe, reading.Body = []Intent{CaptureInspiration}, m.body(nil, nil)
	}
	return reading
}

// requests finds what each clause asks for, and sorts it by how sure that is.
func (m *message) requests() (sure, unsure []request) {
	found := 0
	for _, c := range m.clauses {
		for _, q := range m.requestsIn(c) {
			if m.listed(q.matched()[0]) {
				continue
			}
			if found++; found > mostRequests {
				return nil, append(sure, unsure...)
			}
			switch m.moodOf(q) {
			case wanted:
				sure = append(sure, q)
				if q.dictates() || q.intent == RecordFeedback && !verdicts.In(m.tokens) {
					return sure, unsure
				}
			case doubtful:
				unsure = append(unsure, q)
			case questioned:
				if read := answerTo(q); read != nil {
					sure = append(sure, request{read, q.clause, q.spans})
				}
			case unwanted:
				// 暂停P-7，不，先别暂停: the later word stands.
				if negations.In(q.lead()) {
					sure = slices.DeleteFunc(sure, func(earlier request) bool { return earlier.same(q) })
				}
			}
			// Meant or not, the rest of the message is the errand's work, unless it says what to do instead.
			if q.errand() && (!negations.In(q.lead()) || colons.In(q.tokens)) {
				return sure, unsure
			}
		}
	}
	return sure, unsure
}

var (
	verdicts = class("reject verdict")
	howTo    = class("how meaning feature")
)

// answerTo gives the read that answers a question about a write: 样品通过了吗 asks for the project's status.
func answerTo(q request) *rule {
	switch {
	case howTo.In(q.tokens):
		return &rule{intent: Help}
	case q.intent == GenerateImages:
		return &rule{intent: ReviewImages}
	case q.intent == CaptureInspiration, q.intent == AttachAssets, q.command == Undo, q.command == HandOver:
		return nil
	}
	return &rule{intent: ProjectStatus}
}

// implied lists, for an intent, those that are only its details when one message has both. In 驳回，重新打样 the
// sampling is where the project goes back to, not a second request.
var implied = map[Intent][]Intent{
	RejectApproval:     {RejectSample, CreateSampleTask, CreateBrief, GenerateImages, RecordFeedback, SelectConcept},
	RejectSample:       {RecordFeedback, CreateSampleTask, ReceiveSample},
	PassSample:         {ReceiveSample},
	RecordFeedback:     {ReceiveSample},
	SubmitApproval:     {ReceiveSample},
	CreateBrief:        {SelectConcept, CreateSampleTask},
	GenerateImages:     {SelectConcept, ReviewImages},
	CancelProject:      {HoldProject},
	AttachAssets:       {CaptureInspiration},
	Help:               {ProjectStatus},
	MyTodo:             {ProjectStatus, Board},
	Board:              {ProjectStatus},
	ReviewImages:       {ProjectStatus},
	ResumeProject:      {CreateSampleTask},
	ReviewInspirations: {Board},
	SearchInspirations: {ReviewInspirations},
}

var (
	changes  = class("change")
	toldDone = pattern(`(pass|choose|fixed|confirm) _ (le|deadline) _ $`)
)

// leadsUpTo reports that a request only sets the scene for a write: 看过了，批准 or 样品过了，提审吧.
func (q request) leadsUpTo(write request) bool {
	if !q.writes() {
		return !questions.In(q.tokens) && (q.offset < write.offset || changes.In(q.tokens))
	}
	return q.offset < write.offset && !q.same(write) && toldDone.In(q.phrase) && !pleas.In(q.tokens)
}

// distinct drops repeats, and requests that are details of another.
func distinct(requests []request) []request {
	var kept []request
	for _, q := range requests {
		isDetail := slices.ContainsFunc(requests, func(other request) bool {
			return other.writes() && q.leadsUpTo(other) || q.drafts() && other.intent.Writes() || slices.Contains(implied[other.intent], q.intent)
		})
		if !isDetail && !slices.ContainsFunc(kept, q.same) {
			kept = append(kept, q)
		}
	}
	return kept
}

var ordinals = class("ordinal")

// severalTargets reports one write aimed at two projects or two pictures. Acting on the first alone would look
// like acting on both.
func severalTargets(requests []request) bool {
	projects, pictures := map[string]bool{}, map[int]bool{}
	for _, q := range requests {
		for _, t := range q.framed() {
			if projectCodes.Has(t) && !q.noted() && !q.errand() {
				projects[t.Value] = true
			}
			if ordinals.Has(t) && q.intent == SelectConcept {
				pictures[t.Number] = true
			}
		}
	}
	return len(projects) > 1 || len(pictures) > 1
}

func candidates(requests []request) []Intent {
	var intents []Intent
	for _, q := range requests {
		for _, i := range append([]Intent{q.intent}, q.guesses...) {
			if i != None && !slices.Contains(intents, i) {
				intents = append(intents, i)
			}
		}
	}
	return intents
}

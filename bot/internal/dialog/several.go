package dialog

import (
	"cmp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

const (
	// ownShare and ownChance are how likely a clause must be, by itself, to count as a request of its own.
	ownShare  = 0.6
	ownChance = 0.25
	// maxClauses is how many clauses are searched for requests. A longer text is a document, and no order.
	maxClauses = 16
)

// part is the run of clauses that makes one of a message's requests.
type part struct {
	words   intent.Phrase
	verb    *Verb
	project string
}

var (
	// pastedLead matches how a message from someone else starts: 王工 14:32, or 王工：.
	pastedLead     = intent.MustPattern(`{时刻}|^_\[?{工厂}[^:,;报]{0,4}:`)
	startsWithName = intent.MustPattern(`^_(?:再|还有|给|把|那)*_(?:{项目}|{意见}|{图})`)
	// addedOn matches a dictation that follows another request: 茶宠保留，再存个灵感：青团.
	addedOn = intent.MustPattern(`^[^:]+[ ,;。](?:再|另外|还有|顺便)[^ ,;:]{2,8}:`)
	// dropsLast matches a first clause that only lets go of what Hermes asked.
	dropsLast = intent.MustPattern(`^_(?:算了|先?不[弄管搞]了?|先?别管了?|不用了|等一?下|等等|对了)+[ ,;。]*$`)
	// runOn matches where a second request may start with no punctuation before it.
	runOn = intent.MustPattern(`^.{3,}?(?:了|掉|吧|{日期}交样?)(?:再|就|还有)?({项目}.{2,})$`)
)

// movesStage lists the writes after which a project can take what it could not before.
var movesStage = []*action.Definition{project.Create.Definition, concept.Select.Definition, project.Resume.Definition}

func (t *turn) pasted() bool { return t.words.Has(pastedLead) && t.words.Holds(intent.Factory) }

// severalRequests returns the writes of a message that asks for more than one verb, or nil.
func (t *turn) severalRequests(options ranking) ([]view.Request, error) {
	top := options[0]
	if t.pasted() || top.verb != nil && top.verb.Relayed {
		news, err := t.relayedNews(top)
		if err != nil || len(news) > len(top.best().requests) || t.pasted() && len(news) > 0 {
			return news, err
		}
	}
	if slices.ContainsFunc(options, option.signed) {
		return nil, nil // The lines of a plan are for others to do.
	}
	dictates := top.verb != nil && top.verb.About != OneProject && top.verb.dictated() && !top.verb.Relayed
	if dictates && top.share > harmlessShare && !t.words.Has(addedOn) {
		return nil, nil // A note or an errand may hold any words.
	}
	parts, err := t.parts()
	if err != nil || len(parts) < 2 {
		return nil, err
	}
	var requests []view.Request
	for _, p := range parts {
		follows := len(requests) > 0 && requests[len(requests)-1].Action == project.Create.Name
		if follows && p.verb.needsProject() && !p.words.Has(startsWithName) {
			f, err := t.fill(p.verb, p.words, "") // It is about the project that is yet to be made.
			if err != nil {
				return nil, err
			}
			requests = append(requests, f.requests...)
			continue
		}
		o, err := t.consider(p.verb, p.words, view.Union([]string{p.project}))
		if err != nil {
			return nil, err
		}
		if len(o.rivals()) == 1 && (p.verb.Action != quote.Record.Definition || o.best().evident) {
			requests = append(requests, o.best().requests...)
		}
	}
	return requests, nil
}

// relayedNews looks all through a factory's words for a date, a quote, a tracking number and answers to revisions.
func (t *turn) relayedNews(top option) (requests []view.Request, err error) {
	var inherited []string
	if top.verb != nil && top.verb.Relayed && len(top.rivals()) == 1 {
		inherited = view.Union([]string{top.best().project})
	}
	for _, verb := range t.dialog.cfg.Verbs {
		if !verb.Relayed {
			continue
		}
		o, err := t.consider(verb, t.words, inherited)
		if err != nil {
			return nil, err
		}
		if best := o.best(); best.evident && best.refusal == nil && len(o.rivals()) == 1 && o.subjects.source != guessed {
			requests = append(requests, best.requests...)
		}
	}
	return requests, nil
}

// parts groups the clauses into requests. A clause that asks for nothing goes with the request before it,
// or with the next if it names another project.
func (t *turn) parts() (parts []part, err error) {
	clauses := t.clauses()
	if len(clauses) < 2 || len(clauses) > maxClauses {
		return nil, nil
	}
	var lead intent.Phrase
	var project string
	for _, clause := range clauses {
		own, err := t.namedIn(clause)
		if err != nil {
			return nil, err
		}
		if len(parts) == 0 && clause.Has(dropsLast) {
			continue
		}
		// In dictated text a project's name may be only a word: 抱着锦鲤.
		dictated := len(parts) > 0 && parts[len(parts)-1].verb.dictated() && !clause.Has(startsWithName)
		moves := len(own.codes) > 0 && !slices.Contains(own.codes, project) && !dictated
		if moves {
			project = own.codes[0]
		}
		o, err := t.requestIn(clause, lead, project, len(parts) > 0 && slices.Contains(movesStage, parts[len(parts)-1].verb.Action))
		if err != nil {
			return nil, err
		}
		last := len(parts) - 1
		switch {
		case o.verb != nil && (last < 0 || !parts[last].takesIn(o)):
			parts = append(parts, part{words: slices.Concat(lead, clause), verb: o.verb, project: o.best().project})
			project = cmp.Or(project, o.best().project)
			lead = nil
		case last < 0, len(lead) > 0, moves && o.verb == nil && clause.Has(startsWithName):
			lead = slices.Concat(lead, clause)
		default:
			parts[last].words = slices.Concat(parts[last].words, clause)
		}
	}
	if last := len(parts) - 1; last >= 0 {
		parts[last].words = slices.Concat(parts[last].words, lead)
	}
	return withReasonsJoined(parts), nil
}

func (t *turn) clauses() (clauses []intent.Phrase) {
	for _, clause := range t.words.Clauses() {
		second := clause.Find(runOn)
		clauses = append(clauses, clause[:len(clause)-len(second)])
		if len(second) > 0 {
			clauses = append(clauses, second)
		}
	}
	return clauses
}

// requestIn returns the write that a clause asks for by itself, or an option with no verb.
func (t *turn) requestIn(clause, lead intent.Phrase, project string, follows bool) (option, error) {
	words := clause
	if lead.Bare() {
		words = slices.Concat(lead, clause)
	}
	if !slices.ContainsFunc(t.guesses(words), func(guess intent.Guess) bool { // Most clauses need no look at the records.
		verb := t.dialog.verbs[guess.Verb]
		return guess.Chance >= ownChance && verb != nil && !verb.reads() && clause.Has(verb.Cue)
	}) {
		return option{}, nil
	}
	options, err := t.rank(words, view.Union([]string{project}))
	if err != nil {
		return option{}, err
	}
	// An earlier request may bring about the stage that this one needs, so the words alone can be enough.
	likeliest := slices.MaxFunc(options, func(a, b option) int { return cmp.Compare(a.chance, b.chance) })
	o := options[0]
	if likeliest.chance > sureShare || follows && likeliest.chance > ownShare {
		o = likeliest
	}
	awaitsStage := follows && o.best().refusal != nil
	switch {
	case !o.writes(), max(o.share, o.chance) < ownShare, o.chance < ownChance, !clause.Has(o.verb.Cue):
	case o.verb.About == NoProject && o.verb.dictated() && clause.Without(o.verb.Cue) == "": // 记上 is no note of its own.
	case o.subjects.source == guessed && !follows, o.best().weight < 1 && o.chance < sureShare && !awaitsStage:
	case clause.Mood(o.verb.Cue, o.verb.Manner) >= intent.Doubtful:
		return o, nil
	}
	return option{}, nil
}

// takesIn reports that the next clause is more of the same request, or one of its details.
func (p part) takesIn(next option) bool {
	if other := next.best().project; other != p.project && other != "" && p.project != "" && next.words.Has(startsWithName) {
		return false
	}
	detail := p.verb.dictated() && next.verb.Loose || slices.Contains(p.verb.Implies, next.verb.Action)
	return next.verb == p.verb || detail && !next.words.Has(notedApart)
}

var notedApart = intent.MustPattern(`记上|记一?下|[记加补]一条|记着|提[一个]?条?意见|再提|另外|还有|顺便`)

// withReasonsJoined gives a request the one before it that is only its reason: 耳朵太长 打回.
func withReasonsJoined(parts []part) (kept []part) {
	for _, p := range parts {
		last := len(kept) - 1
		implied := last >= 0 && kept[last].project == p.project && slices.Contains(p.verb.Implies, kept[last].verb.Action)
		if implied && !kept[last].words.Has(notedApart) {
			p.words = slices.Concat(kept[last].words, p.words)
			kept = kept[:last]
		}
		kept = append(kept, p)
	}
	return kept
}

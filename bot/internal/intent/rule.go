package intent

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent/internal/lex"
)

// A rule says that a clause which matches a pattern of concepts asks for an intent or a command.
type rule struct {
	intent  Intent
	command Command
	// guesses makes the rule a weak one: it offers these intents and decides nothing.
	guesses []Intent
	pattern lex.Pattern
	// The whole message must have a word of each class in needs, and none of shuns.
	needs []lex.Class
	shuns lex.Class
}

func anyOf(patterns []string) lex.Pattern { return pattern("(" + strings.Join(patterns, ")|(") + ")") }

func means(i Intent, patterns ...string) rule { return rule{intent: i, pattern: anyOf(patterns)} }

func orders(c Command, patterns ...string) rule {
	return rule{intent: None, command: c, pattern: anyOf(patterns)}
}

func hints(source string, guesses ...Intent) rule {
	return rule{intent: guesses[0], guesses: guesses, pattern: pattern(source)}
}

func (r rule) given(concepts string) rule {
	r.needs = append(r.needs, class(concepts))
	return r
}

func (r rule) unless(concepts string) rule {
	r.shuns = class(concepts)
	return r
}

func (r *rule) writes() bool { return r.command != "" || r.intent.Writes() }

// alone is the pattern of a clause that holds nothing else of substance.
func alone(source string) string {
	return `^ (glue|can|fine|quote|need|let)* (` + source + `) (glue|quote)* $`
}

// grammar is tried in order, and the first rule to match a clause takes it.
var grammar = slices.Concat(errandRules, guidanceRules, commandRules, draftRules, noteRules, lookRules, verdictRules,
	makingRules, lifecycleRules, statusRules, looseRules, weakRules)

func (m *message) match(c clause) (request, bool) {
	for i := range grammar {
		r := &grammar[i]
		suits, tested := m.suits[r]
		if !tested {
			lacks := func(needed lex.Class) bool { return !needed.In(m.tokens) }
			suits = !slices.ContainsFunc(r.needs, lacks) && !r.shuns.In(m.tokens)
			m.suits[r] = suits
		}
		if !suits {
			continue
		}
		if spans := r.pattern.Find(c.phrase); spans != nil {
			return request{r, c, spans}, true
		}
	}
	return request{}, false
}

// longestRunOn is the most tokens of a clause in which a missing comma is looked for.
const longestRunOn = 32

// binding words set the mood of all that follows them in a clause.
var binding = class("not if said ask maybe later past other habit")

// carriedOver words reach past a space as well.
var carriedOver = class("how maybe later other")

// apartFrom reports that the next request is one of its own. A read that trails a write is part of its wording.
func (q request) apartFrom(next request) bool {
	if opposed.In(q.phrase + next.phrase) {
		return false
	}
	return next.guesses == nil && next.rule != q.rule && (next.writes() || !q.writes() || questions.In(next.tokens))
}

// afterLastSpace matches the end of a clause as if its last space were a comma. The mood is still the whole clause's.
func (m *message) afterLastSpace(c clause) []request {
	for i := len(c.tokens) - 1; i > 0; i-- {
		if !c.tokens[i].Spaced {
			continue
		}
		q, ok := m.match(clauseOf(c.tokens[i:], c.offset+i))
		if !ok {
			return nil
		}
		for n := range q.spans {
			q.spans[n] = lex.Span{From: q.spans[n].From + i, To: q.spans[n].To + i}
		}
		q.clause = c
		return []request{q}
	}
	return nil
}

// requestsIn matches a clause, as two if it is two requests with no punctuation between them.
func (m *message) requestsIn(c clause) []request {
	whole, ok := m.match(c)
	if !ok {
		return m.afterLastSpace(c)
	}
	for i := 1; i < len(c.tokens) && len(c.tokens) <= longestRunOn && !whole.errand(); i++ {
		atEdge := i == whole.spans[0].From || i == whole.spans[0].To
		if !c.tokens[i].Spaced && (!atEdge || binding.In(c.tokens) || chained(c.tokens)) {
			continue
		}
		left, ok := m.match(clauseOf(c.tokens[:i], c.offset))
		if !ok || left.guesses != nil && !binding.In(left.tokens) || carriedOver.In(left.tokens) {
			continue
		}
		if right, ok := m.match(clauseOf(c.tokens[i:], c.offset+i)); ok && left.apartFrom(right) {
			return []request{left, right}
		}
	}
	return []request{whole}
}

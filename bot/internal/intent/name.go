package intent

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent/internal/lex"
)

// A name has from 2 to 24 characters. The package knows no names: it finds them by where they stand.
const (
	shortestName = 2
	longestName  = 24
)

const (
	// name is unknown text, with at most a short word or two caught inside it.
	name = ` <quote | text ((create|draw|look|into|fine|back|save|put|add|have|use|pass|can|work|ongoing) text)?> `
	// opening is what may come before the name at the start of a clause.
	opening = `^ (glue|look|search|ask|need|can|past)* `
	// owned is what a project has.
	owned = ` (project|sample|sampling|progress|approval|brief|modeling|concept|round|reference) `
)

var (
	works = class("works")

	// nameInRequest finds the name in the clause that makes the request, surest form first.
	nameInRequest = []lex.Pattern{
		pattern(name + `this? project`),
		pattern(`(attach|add|put|bind|save) (glue|image|reference)* (into|for) _` + name),
		pattern(`attach _` + name + `_ $`),
		pattern(`(for|ba)` + name + `(glue|concept|sampling|sample|brief|project|create|draw|drawimage|strike|
			submit|submitapproval|add|attach|note|let|hold|resume|cancel|turn|choose|as)`),
		pattern(opening + name + `(glue|already|can|need|past)* (noun|hold|resume|cancel|kill|submit|submitapproval|progress|
			howis|create|draw|drawimage|strike|let|choose|use|approve|pass|reject|remain|when|what|be why|
			turn|add|attach|have)`),
		pattern(`(hold|resume|cancel|approve|reject|submit|arrive|pass|bind|as|be|undo|confirm|look) _` + name +
			`(_ $|de? (noun|hold))`),
		pattern(`(create|strike|draw) _` + name + `de` + owned),
		pattern(`(noun|submitapproval) (for|de|of)` + name + `_ $`),
		pattern(`hold de` + name),
	}
	// nameElsewhere finds it in another clause, where unknown text is far more often just talk.
	nameElsewhere = pattern(`(` + opening + `|be)` + name +
		`((de|this)` + owned + `|project|sample|_ (cancel|resume|hold)|colon)`)
	// toolName stands where a project's name could: 用即梦出图.
	toolName  = pattern(`use <text> (draw|drawimage)`)
	nameAfter = pattern(`^ project? colon?` + name + `_ $`)
)

func plausible(tokens []lex.Token) bool {
	if len(tokens) == 0 {
		return false
	}
	length := tokens[len(tokens)-1].End - tokens[0].Start
	return length >= shortestName && length <= longestName
}

var aboutNoProject = []Intent{Help, MyTodo, Board, CaptureInspiration, SearchInspirations, ReviewInspirations}

// projectName finds the project that a request names in words.
func (m *message) projectName(q request) []lex.Token {
	if slices.Contains(aboutNoProject, q.intent) {
		return nil
	}
	factory := m.factoryName(q)
	tool := m.capture(toolName)
	fits := func(found []lex.Token) bool {
		return plausible(found) && !within(found[0], factory) && !within(found[0], tool) && !draftNames.Has(found[0])
	}
	own := clauseOf(q.framed(), q.offset)
	for _, p := range nameInRequest {
		if found := own.capture(p); fits(found) {
			return found
		}
	}
	for _, c := range m.clauses {
		if c.offset == q.end() && colons.In(q.tokens) && !q.dictates() && !q.explained() && fits(c.capture(nameAfter)) {
			return c.capture(nameAfter)
		}
		if c.offset >= q.end() && q.described() {
			break
		}
		if found := c.capture(nameElsewhere); fits(found) {
			return found
		}
	}
	return nil
}

var (
	factoryForms = []lex.Pattern{
		pattern(`factory (colon|be|choose|use|let) <quote | text+ works*>`),
		pattern(`<(text (topic|modeling|into|this)?|other de) works+>`),
	}
	// A name with no word for "factory" in it is one only when a sample is ordered from it.
	factoryOrderedFrom = pattern(`let <quote|text> (glue|text)* (sampling|strike|create|$)`)
)

func (m *message) factoryName(q request) []lex.Token {
	for _, p := range factoryForms {
		if found := m.capture(p); plausible(found) {
			return found
		}
	}
	if found := m.capture(factoryOrderedFrom); q.intent == CreateSampleTask && plausible(found) {
		return found
	}
	return nil
}

var (
	titleMarks = pattern(`called (called|colon|be|urge)*`)
	titleForms = []lex.Pattern{
		pattern(`<quote>`),
		pattern(`(create|turn) _ <text> _ project`),
		pattern(`(^ _|ba|for|use) <text> (glue|inspiration|direction|project|can)* (found|create|turn)`),
	}
	titleEdges = class("stop le urge please")
	titleWords = class("text quote")
)

// title finds a new project's name. After 叫 or a colon it is taken whole, whatever words it holds.
func (m *message) title(q request) []lex.Token {
	rest := m.tokens[q.offset+q.spans[0].To:]
	if spans := titleMarks.Find(m.phrase); spans != nil {
		title := untilStop(m.tokens[spans[0].To:])
		// In 建一个叫月兔的项目 the name ends before 的.
		if end := titleEnd.Find(lex.PhraseOf(title)); end != nil {
			title = title[:end[0].From]
		}
		return trim(titleEdges, title)
	}
	if after := trim(titleEdges, untilStop(trim(colons, rest))); q.dictates() ||
		len(after) > 0 && titleWords.Has(after[0]) && !stops.Has(rest[0]) {
		return after
	}
	for _, p := range titleForms {
		if found := q.capture(p); plausible(found) {
			return found
		}
	}
	return nil
}

var titleEnd = pattern(`de _ project`)

func untilStop(tokens []lex.Token) []lex.Token {
	if i := stops.Index(tokens); i >= 0 {
		return tokens[:i]
	}
	return tokens
}

package intent

import (
	"slices"
	"strings"
)

// Clauses cuts the phrase after each punctuation mark, line, joining word and space that stands for a comma.
// Together they are the whole phrase.
func (p Phrase) Clauses() (clauses []Phrase) {
	start := 0
	for i := range p {
		if i == len(p)-1 || p.breaksAt(i) && !p.breaksAt(i+1) && p[i+1].symbol != ' ' && len(p[start:i+1].Trim()) > 0 {
			clauses = append(clauses, p[start:i+1])
			start = i + 1
		}
	}
	return clauses
}

// breaksAt reports a cell that parts two clauses. A space within Latin words, after a loanword or before a number
// is only typography.
func (p Phrase) breaksAt(i int) bool {
	if p[i].symbol == '.' && i > 0 && p[i-1].value != nil || p[i].word.is("colon") {
		return false
	} else if p[i].symbol != ' ' || i == 0 || i == len(p)-1 {
		return p[i].word.is("stop")
	}
	before := p[i-1]
	after := p[i+1]
	if before.word.is("stop") {
		return p.breaksAt(i - 1)
	}
	latinWords := isLetter(before.symbol) && isLetter(after.symbol) || before.typed == ""
	introduced := before.value == nil && slices.Contains([]Kind{Number, Money, Tracking, Phone}, Kind(after.symbol))
	padded := isLetter(after.symbol) && i+4 < len(p) && strings.HasPrefix(p[i+1:i+4].symbols(), "ai") || i > 1 && p[i-2:i].symbols() == "ai"
	unit := Kind(before.symbol) == Number && after.value == nil && (isLetter(after.symbol) || strings.ContainsRune("张个件套厘毫公", after.symbol))
	return !latinWords && !introduced && !padded && !unit
}

// Trim drops spaces, punctuation and joining words from both ends.
func (p Phrase) Trim() Phrase {
	return p.trimStart("stop").trimEnd("stop")
}

func (c cell) blank() bool { return c.symbol == ' ' || strings.ContainsRune("、~-·", c.symbol) }

func (p Phrase) trimStart(concepts ...string) Phrase {
	for len(p) > 0 && (p[0].blank() || p[0].word.is(concepts...)) {
		p = p[1:]
	}
	return p
}

func (p Phrase) trimEnd(concepts ...string) Phrase {
	for len(p) > 0 && (p[len(p)-1].blank() || p[len(p)-1].word.is(concepts...)) {
		p = p[:len(p)-1]
	}
	return p
}

// Bare reports a phrase that has nothing but names, values and words that say nothing by themselves.
func (p Phrase) Bare() bool {
	return !slices.ContainsFunc(p, func(c cell) bool {
		return c.value == nil && !c.blank() && (!c.word.is("glue", "be", "stop") || c.word.is("ask"))
	})
}

var (
	// subjectLead is the naming of what a clause is about, which is no part of what is said about it.
	subjectLead = MustPattern(`^(?:_(?:帮我|帮忙|麻烦|请|给|把|那个|这个|这款|对了)*_(?:{项目}|{意见}|{灵感}|{图})+(?:那[个边条张款]|这[个边条张款]|项目|的)*)+`)
	links       = MustPattern(`{链接}`)
	framing     = []string{
		"glue", "stop", "be", "let", "have", "already", "as", "look", "project", "sample", "inspiration", "image", "direction",
		"order", "factory", "approval", "brief", "feedback", "reference", "note", "put", "add", "create", "muse", "ask", "refrain",
	}
)

// Rest returns what the phrase says beyond a request and its subject, in the user's own characters: a reason, a note
// or a wish. request matches the words that make the request.
func (p Phrase) Rest(request Pattern) string { return p.remainder(request, subjectLead) }

// Without is [Phrase.Rest] for a request that is about no record, so that a name in it is only a word.
func (p Phrase) Without(request Pattern) string { return p.remainder(request, Pattern{}) }

func (p Phrase) remainder(request, subject Pattern) string {
	withoutSubject := func(p Phrase) Phrase { return p[len(p.Find(subject)):] }
	if _, after := p.Cut(request); after.Has(colon) || len(after) > 0 && p[len(p)-len(after)-1].symbol == ':' {
		dictated := withoutSubject(after[len(after.Find(colon)):]) // What follows a colon is kept whole.
		return slices.Concat(dictated.Split(links)...).Trim().String()
	}
	var rest string
	joint := ""
	for _, clause := range p.Clauses() {
		said := withoutSubject(clause)
		kept := said.Trim()
		if quoted := kept.First(Quotation); len(kept) == 1 && quoted.Kind != 0 {
			rest += joint + quoted.Text
		} else if text := kept.without(request); text != "" {
			rest += joint + text
		} else {
			continue
		}
		joint = "，"
		if gap := said[len(said.trimEnd("stop")):]; gap.String() == "" || len(gap) > 0 && gap[0].typed == "\n" {
			joint = gap.typed()
		}
	}
	return strings.TrimSpace(rest)
}

func (p Phrase) typed() (text string) {
	for _, c := range p {
		text += c.typed
	}
	return text
}

// without returns a clause, or the pieces of it that still say something once the request and any link are cut out.
func (p Phrase) without(request Pattern) string {
	var kept []string
	for _, part := range p.Split(links) {
		pieces := []Phrase{part}
		cuts := part.matches(request)
		if len(cuts) > 0 {
			pieces = part.Split(request)
		}
		for _, piece := range pieces {
			if len(cuts) > 0 && &piece[0] != &part[0] {
				piece = piece.trimStart("stop", "le", "de", "urge", "please", "into", "be", "particle")
			}
			if len(cuts) > 0 && len(piece) > 0 && &piece[len(piece)-1] != &part[len(part)-1] {
				piece = piece.trimEnd("stop", "urge", "please", "me", "again", "for", "de", "need")
			}
			piece = piece.trimStart("stop", "please").trimEnd("stop", "please")
			if quoted := piece.First(Quotation); len(piece) == 1 && quoted.Kind != 0 {
				kept = append(kept, quoted.Text)
			} else if weight := piece.weight(); weight >= 2 || weight == 1 && len(cuts) == 0 {
				kept = append(kept, piece.String())
			}
		}
	}
	return strings.Join(kept, " ")
}

// weight counts the characters that say something.
func (p Phrase) weight() (weight int) {
	for _, c := range p {
		switch {
		case c.value != nil && (c.value.Kind == Quotation || c.value.Kind == Money):
			weight += 2
		case c.value == nil && !c.blank() && !c.word.is(framing...):
			weight++
		}
	}
	return weight
}

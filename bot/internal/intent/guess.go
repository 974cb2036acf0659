package intent

import (
	"slices"
	"unicode"
)

// The functions in this file find a name by its place. They are for names that match no record, which Hermes must
// notice so that it can ask.

const maxNameLength = 16

func (c cell) unknown() bool {
	return c.value == nil && !c.word.ordinary() && (unicode.IsLetter(c.symbol) || isDigit(c.symbol))
}

// unknownRuns returns the runs of text that the vocabulary lacks. A lone ordinary character inside one is a part of it.
func (p Phrase) unknownRuns() (runs []span) {
	for start := 0; start < len(p); start++ {
		end := start
		for end < len(p) && (p[end].unknown() || p.caught(start, end)) {
			end++
		}
		if end > start && end-start <= maxNameLength {
			runs = append(runs, span{start, end})
		}
		start = end
	}
	return runs
}

// caught reports the 发 of 永发厂, and the space in an English name.
func (p Phrase) caught(start, at int) bool {
	if at == start || at+1 == len(p) {
		return false
	} else if p[at].symbol == ' ' {
		return isLetter(p[at-1].symbol) && isLetter(p[at+1].symbol) && p[at+1].unknown()
	}
	return at == start+1 && p[at].word.is("verb") && (p[at+1].unknown() || p[at+1].word.is("works"))
}

var (
	ordersFrom = MustPattern(`(?:让|找|叫|发给|交给|下给|发到|联系|工厂[:是用选])_$`)
	toSample   = MustPattern(`^_(?:那边|他们|先|去|来|再|给我们)*(?:打|做|开模|报|试)`)
	// branch matches what makes another factory of a known name: 东莞二厂, 星河陶瓷厂.
	branch    = MustPattern(`^(?:[一二三四五六七八九十新老分]厂|.{1,2}[^搬个家那这工换的]厂$|.{1,2}(?:玩具|工艺|制品|模具|塑胶|实业))`)
	worksLead = MustPattern(`^(?:新?[工加]厂|家厂|厂长|工作室)`)
)

// withNewFactories marks the factories that match no record. 东莞二厂 only resembles 东莞一厂, and so is one of them.
func (p Phrase) withNewFactories() Phrase {
	for _, run := range slices.Backward(p.unknownRuns()) {
		end := run.end + p[run.end:].count("works")
		named := end > run.end && !p[run.end:].Has(worksLead)
		resembles := run.start > 0 && p[run.start-1].symbol == rune(Factory) && p[run.start:end].Has(branch)
		switch {
		case named && resembles:
			p = p.collapse(span{run.start - 1, end}, Factory, p[run.start-1].value.Names)
		case run.end-run.start < 2 || run.end-run.start > 8:
		case named, p[:run.start].Has(ordersFrom) && p[end:].Has(toSample):
			p = p.collapse(span{run.start, end}, Factory, nil)
		}
	}
	return p
}

// count returns how many cells from the start have the concept.
func (p Phrase) count(concept string) int {
	if i := slices.IndexFunc(p, func(c cell) bool { return !c.word.is(concept) }); i >= 0 {
		return i
	}
	return len(p)
}

// collapse makes a run of cells one name that matches no record for certain.
func (p Phrase) collapse(run span, kind Kind, resembles []Name) Phrase {
	v := Value{Kind: kind, Typed: p[run.start:run.end].String(), Names: resembles, Faint: true}
	return slices.Concat(p[:run.start], Phrase{{symbol: rune(kind), typed: v.Typed, value: &v, first: true}}, p[run.end:])
}

var (
	owns     = MustPattern(`^_(?:这个|那个|这款)?(?:项目|project)|^_的_(?:样|白模|色板|打样|进度|审批|建模|需求|模型|方案|ai|图|参考|报价|意见|工厂)`)
	opening  = MustPattern(`^(?:_(?:帮我|帮忙|麻烦|请|给我|先|那个|看看|看一?下|查一?下|问一?下|讲讲|我要|我想|cancel|pause|resume|the)_)*$|[把给]_$`)
	actsOn   = MustPattern(`(?:暂停|恢复|取消|砍掉|重启|批准|驳回|提交|[挂加绑放]定?到|确认|收到|看下|看看)一?下?_$`)
	nameEnds = MustPattern(`^_(?:$|[,.。;!]|吧|下面|里|的)`)
)

// WithUnknownProject marks what stands where a project's name would, in a phrase that names none. It reports
// whether the place leaves no doubt, as in 熊猫的样品. Without that, the words may as well be a part of the product.
func (p Phrase) WithUnknownProject() (marked Phrase, certain bool) {
	if p.Holds(Project, Task) {
		return p, false
	}
	runs := slices.DeleteFunc(p.unknownRuns(), func(run span) bool { return run.end-run.start < 2 })
	for _, run := range runs {
		if p[run.end:].Has(owns) {
			return p.collapse(run, Project, nil), true
		}
	}
	for _, run := range runs {
		before := p[:run.start]
		after := p[run.end:]
		if before.Has(opening) && len(after.Trim()) > 0 || before.Has(actsOn) && after.Has(nameEnds) {
			return p.collapse(run, Project, nil), false
		}
	}
	return p, false
}

// LoneName returns the first clause that is nothing but words unknown to the vocabulary, and as long as a name.
func (p Phrase) LoneName() string {
	for _, clause := range p.Clauses() {
		clause = clause.Trim()
		runs := clause.unknownRuns()
		if len(runs) == 1 && runs[0] == (span{0, len(clause)}) && len(clause) >= 2 && len(clause) <= 8 {
			return clause.String()
		}
	}
	return ""
}

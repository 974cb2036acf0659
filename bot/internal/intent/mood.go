package intent

import (
	"slices"
	"unicode/utf8"
)

// Mood is how a message holds a request. The ranker's confidence alone is not safe, so these guards are rules.
type Mood int

// The moods, from the weakest.
const (
	// Denied is negated or taken back.
	Denied Mood = iota
	// Questioned asks about the request.
	Questioned
	// Doubtful is supposed, planned, recalled or somebody else's words, or lacks the words of a request.
	Doubtful
	// Ordered is an order or a polite request. Only this mood writes unasked.
	Ordered
)

// Manner says which guards a verb is rightly free of.
type Manner int

// The manners, which may be combined.
const (
	// Told is news, which may be somebody's words or lie in the past: 工厂说昨天寄了.
	Told Manner = 1 << iota
	// Dated takes a day to come as its input: 下周三交.
	Dated
	// Dictated is followed by the user's own text, in which anything may be said.
	Dictated
	// Staffed takes people as its input: 小唐当设计师.
	Staffed
)

// maxCues is how many of a cue's matches are looked at, so that a long text stays quick.
const maxCues = 8

// Mood applies the guards around each match of cue, the words that make a request, and returns the firmest mood.
func (p Phrase) Mood(cue Pattern, manner Manner) Mood {
	cues := p.matches(cue)
	if len(cues) == 0 {
		return p.moodWithoutCue()
	}
	firmest := Denied
	for i, match := range cues[:min(len(cues), maxCues)] {
		s := p.sentenceAt(match[0], manner)
		mood := s.mood()
		switch {
		case manner&Dictated != 0 && mood != Ordered && i == 0:
			return mood // What follows is its text, and no second request.
		case mood == Denied && firmest == Ordered && s.head.says("refrain") && manner&Dictated == 0:
			return Denied // In 暂停P-7，不，先别暂停 the later word stands.
		}
		firmest = max(firmest, mood)
	}
	return firmest
}

func (p Phrase) moodWithoutCue() Mood {
	if p.Asks() {
		return Questioned
	}
	return Doubtful
}

// sentence is a message, cut around one cue. head and tail are the rest of the cue's own clause.
type sentence struct {
	before, head, cue, tail, after Phrase
	manner                         Manner
}

func (p Phrase) sentenceAt(cue span, manner Manner) sentence {
	start := 0
	end := len(p)
	at := 0
	for _, clause := range p.Clauses() {
		at += len(clause)
		if at < len(p) && p.padsValue(at-1) {
			continue
		}
		if at >= cue.end {
			end = at
			break
		}
		if at <= cue.start {
			start = at
		}
	}
	return sentence{p[:start], p[start:cue.start], p[cue.start:cue.end], p[cue.end:end], p[end:], manner}
}

// padsValue reports a space beside a code, a number or a link, which may be only typography: 先别把 F-1 删掉.
func (p Phrase) padsValue(i int) bool {
	latin := func(c cell) bool { return c.value != nil && c.typed[0] < utf8.RuneSelf }
	return i > 0 && p[i].typed == " " && !p[i-1].word.is("stop") && (latin(p[i-1]) || latin(p[i+1]))
}

func (s sentence) is(manner Manner) bool { return s.manner&manner != 0 }

func (s sentence) mood() Mood {
	switch {
	case s.asked():
		return Questioned
	case s.negated(), s.retracted():
		return Denied
	case s.supposed(), s.displaced(), s.reported(), s.remarked(), s.elsewhere():
		return Doubtful
	}
	return Ordered
}

var (
	aNotA        = regexpOfPairs("过", "要", "行", "能", "到", "改", "批", "是", "好", "对", "会", "该", "做", "有", "用", "收", "寄", "发")
	askingEnd    = MustPattern(`(?:[吗嘛么呢伐咩?]|(?:^|[^还都也 ,])[没未冇]有?|[了行好过]不)[啊呀啦哇]?(?:[ ,.。;!?~…]+|$)`)
	plainEnd     = MustPattern(`嘛[ ,.。;!~…]*$`)
	politeAsking = MustPattern(`(?:帮我|帮忙|麻烦|请你|能不能|能否|可不可以|可以帮|能帮)[^了]*$`)
	tagQuestion  = MustPattern(`^_(?:对|是|好|行|可以|ok|合适|你看|你觉得)?(?:吗|不|不好|不行|吧\?|呢|怎么样|咋样|如何)[ ,.。;!?]*$|^_\?`)
	colon        = MustPattern(`^.{0,4}:`)
)

// regexpOfPairs matches questions such as 过不过 and 到没到.
func regexpOfPairs(verbs ...string) Pattern {
	source := "可不可以|通过[不没]通过|确不确认"
	for _, verb := range verbs {
		source += "|" + verb + "[不没唔]" + verb
	}
	return MustPattern(source)
}

// Asks reports whether the phrase holds a question.
func (p Phrase) Asks() bool {
	return p.Has(aNotA) || slices.ContainsFunc(p, func(c cell) bool { return c.word.is("ask") && !c.word.is("glue") }) ||
		p.Has(askingEnd) && !p.Has(plainEnd)
}

// asked reports 通过了吗 and 提交审批，对吗, but not 能不能帮我提交审批.
func (s sentence) asked() bool {
	clause := slices.Concat(s.head, s.cue, s.tail)
	if s.is(Dictated) && (s.tail.Has(colon) || s.cue.says("colon")) {
		clause = s.head
	}
	if clause.Has(politeAsking) && !clause.says("what", "where", "why", "when", "how", "look", "search", "muse") {
		return false
	}
	outside := slices.Concat(s.head, s.tail)
	if len(clause) == len(s.head) {
		outside = s.head
	}
	musing := !s.is(Dictated) && s.after.says("muse") && s.after.Asks()
	return outside.Asks() || clause.Has(aNotA) || s.after.Has(tagQuestion) || musing
}

var (
	justDenied = MustPattern(`(?:[不没未别勿甭唔莫]|反对|拒绝|停止|差点|差一点)[^了]{0,4}$`)
	cannot     = MustPattern(`^_不[了掉起]`)
	calledOff  = MustPattern(`^_(?:哦|啊|额|呃|不对|还是|先|,| )*(?:算了|先别|别了|不用了|先不|等等|等一?下|当我没说|开玩笑的?|才怪|发错了?)(?:吧|先别|先不|了|[弄搞动]了?)*[ ,.。;!]*$`)
)

// negated reports 先别提交, 还没通过 and 通过不了.
func (s sentence) negated() bool {
	if s.is(Dictated) {
		return s.head.says("refrain") || s.head.says("not") && s.head.Has(justDenied)
	}
	// Beyond a few characters, a negation is as likely to be a part of the reason: 没人手先暂停.
	return s.head.says("refrain", "oppose") || s.head.says("not") && s.head.Has(justDenied) || s.tail.Has(cannot)
}

// retracted reports that the speaker takes the request back further on: 提交审批，算了.
func (s sentence) retracted() bool {
	if s.tail.Has(colon) {
		return false
	}
	return s.tail.Has(calledOff) || slices.ContainsFunc(s.after.Clauses(), func(c Phrase) bool { return c.Has(calledOff) })
}

var (
	onceDone   = MustPattern(`(?:了|好|完|到|过|ok|没问题)(?:以?后|之后)?(?:我们?|咱们?)?(?:就|再|才)[^ ,]{0,5}$`)
	thenDo     = MustPattern(`^了?(?:以?后|之后|的话|的时候|就|再|才|告诉|叫我|通知|跟我|记得)`)
	afterwards = MustPattern(`(?:以后|之后|回头|改天|到时候?|晚点|有空|过几天|年后|的话)[ ,;]*$`)
	notYet     = MustPattern(`再[说看定议想]|[先别]不?急|先别动|不着急|还没(?:想好|定|决定)|我再`)
)

// supposed reports a condition or a guess. A condition reaches over commas.
func (s sentence) supposed() bool {
	if s.head.says("if", "maybe", "muse", "not") && !s.is(Dictated) || s.head.says("if", "maybe") && !s.is(Dated) {
		return true
	}
	if s.before.says("if") || s.before.Has(afterwards) || s.head.Has(onceDone) || s.tail.Has(thenDo) {
		return true
	}
	if s.is(Dictated) {
		return false
	}
	later := slices.Concat(s.tail, s.after)
	condition := slices.ContainsFunc(later, func(c cell) bool { return c.word.is("if") && !c.word.is("wait") })
	return condition || s.tail.says("maybe") && !s.is(Dated) || s.before.says("muse") || s.before.Has(notYet)
}

var (
	imminent    = MustPattern(`(?:快|就快|就要|快要|马上|即将|将|能|会|才)_$`)
	timeOfThing = MustPattern(`(?:{日期}|上次|之前|去年|刚才?)[^ ,]{0,2}[的那]|{日期}前`)
)

// displaced reports a request that is set in the future or the past.
func (s sentence) displaced() bool {
	if s.head.Has(timeOfThing) && !s.head.says("later") && (s.is(Dated|Told) || !s.head.Holds(Date)) {
		return false
	}
	future := s.head.says("later")
	past := s.head.says("past") || s.head.says("already") && !s.is(Dictated)
	for _, day := range s.head.All(Date) {
		future = future || day.Ahead > 0
		past = past || day.Ahead < 0
	}
	switch {
	case s.is(Dated):
		return past && !s.is(Told) || s.head.says("later") && !s.is(Told)
	case s.is(Told):
		return future || s.head.Has(imminent)
	}
	return future || past || s.before.Trim().Bare() && s.before.First(Date).Ahead != 0
}

var (
	ownPlea = MustPattern(`帮我|帮忙|麻烦|请|把|先|那就|[吧呗][ ,.。;!]*$`)
	sentFor = MustPattern(`(?:给|让|叫|找|把|跟|替|发|请|送|@)_(?:{人}|老板|建模师|设计师|客户|外包)|给[他她]|(?:{人}|老板|客户)_[发提交做画出传写]?的`)
	label   = MustPattern(`^_[^ ,;:]{1,6}:_$`)
)

// reported finds somebody else's words or deed. The speaker's own plea (帮我, 请, …吧) ends a report.
func (s sentence) reported() bool {
	if s.is(Told) {
		return false
	}
	clause := slices.Concat(s.head, s.cue, s.tail)
	other := s.head.says("other", "passive", "habit") || s.head.Holds(Person) && !s.is(Staffed)
	transcript := s.head.Has(label) && !s.head.Holds(Project, Task, Revision, Inspiration) && !s.is(Dictated)
	return s.head.says("said", "recount") && !s.is(Dictated) || s.head.says("said") || other && !s.head.Has(sentFor) || transcript ||
		s.before.says("said") && !clause.Has(ownPlea) && !s.is(Dictated)
}

var describesThing = MustPattern(`^(?:过?的[^话]|过[ ,.。;!]*$|[中着][ ,.。;!]*$|过{数}|了(?:{日期}|{数}次|好久|很久))`)

// remarked tells an order from a remark that only uses its words: 打样真贵, 暂停的项目.
func (s sentence) remarked() bool {
	if s.is(Dictated) {
		return false
	}
	return s.tail.Has(describesThing) && !s.is(Told) || len(s.tail) > 0 && s.tail[0].word.is("remark", "habit") ||
		slices.Concat(s.before, s.head, s.tail, s.after).says("cheer")
}

// elsewhere reports a message about life outside the studio's products: 请假审批通过.
func (s sentence) elsewhere() bool {
	whole := slices.Concat(s.before, s.head, s.cue, s.tail)
	if s.is(Dictated) {
		whole = s.head
	}
	return whole.says("offtopic") && !slices.Concat(whole, s.after).Holds(Project, Task, Revision, Factory, Inspiration)
}

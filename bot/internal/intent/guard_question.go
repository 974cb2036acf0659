package intent

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/bot/internal/intent/internal/lex"
)

var (
	questions  = class("ask")
	yesOrNo    = class("yesno")
	copulas    = class("copula")
	favours    = class("forme")
	pleas      = class("please ba want")
	inquiries  = class("look search")
	quantities = class("quantity")
	abilities  = class("can")

	askedByNot  = pattern(`^ _ ornot _ $`)
	askedIfDone = pattern(`le ask`)
	softened    = pattern(`tag | please ~9 yesno | can please`)
	tagQuestion = pattern(`^ (glue|fine|be)* ask (glue|ask)* $`)
)

// asked reports a question: 通过了吗, 通过没, is it approved.
func asked(q request) bool {
	return questions.In(q.framed()) && !polite(q) || copulas.Has(q.tokens[0]) ||
		!q.dictates() && askedByNot.In(lex.PhraseOf(q.tail()))
}

// polite tells a request in the form of a question (能不能帮我…) from a real question.
func polite(q request) bool {
	open := func(t lex.Token) bool { return questions.Has(t) && !yesOrNo.Has(t) }
	switch {
	case slices.ContainsFunc(q.tokens, open), askedIfDone.In(q.phrase):
		return false
	case inquiries.In(q.head()) && q.intent != CreateSampleTask:
		return false
	case q.intent == GenerateImages && quantities.In(q.matched()) && (abilities.In(q.head()) || softened.In(q.phrase)):
		// 能生成图吗 asks what Hermes can do; 能再出几张吗 asks for more.
		return true
	}
	return favours.In(q.tokens) || pleas.In(q.lead()) && softened.In(q.phrase)
}

// askedAfter finds a question tagged on after the request: 提交审批，对吗？ A note may muse, and what is dictated may ask.
func (m *message) askedAfter(q request) bool {
	if pleas.In(q.lead()) || q.noted() && q.dictates() {
		return false
	}
	return slices.ContainsFunc(m.after(q), func(c clause) bool {
		return tagQuestion.In(c.phrase) || !q.noted() && musings.In(c.tokens) && questions.In(c.tokens)
	})
}

package verbs

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  factory.AnswerRevision.Definition,
		Also:    []*action.Definition{revision.ReportFixed.Definition},
		Topic:   "工厂",
		Says:    []string{"工厂说 F-2 改不了，脱不了模"},
		Done:    "已代录工厂的答复",
		About:   dialog.OneRevision,
		Cue:     pattern(costsMore + `|` + cannotFix + `|` + saysFixed),
		Manner:  intent.Told | intent.Dictated,
		Relayed: true,
		Private: true,
		Implies: append([]*action.Definition{quote.Record.Definition, revision.Resolve.Definition}, complaints...),
		Fill:    fillFactoryAnswers,
	})
}

const (
	costsMore = `加[钱收价费]|另[收算加付]|[要得需]加|多[收要花]|补差价|收费|额外|加_{数}`
	cannotFix = `[改做搞整弄动调修][不唔][了到定动来]|[没无]办?法|不能[改动做]|不好改|实现不了`
	saysFixed = `[改修弄调处理做搞整]{1,2}(?:好|完|过|了)|[改修调加减缩放磨换剪][^ ,;不]{1,2}了|已经?[改修调处加]|解决|搞定|fixed`
)

var answers = []struct {
	kind  product.AnswerKind
	words intent.Pattern
}{
	{product.AnswerCostsMore, pattern(costsMore)},
	{product.AnswerCannot, pattern(cannotFix)},
	{product.AnswerFixed, pattern(saysFixed)},
}

// fillFactoryAnswers gives each revision the answer in the words that run from its name to the next one's.
func fillFactoryAnswers(s *dialog.Scene) (requests []view.Request, _ error) {
	open := s.Project.OpenRevisions()
	var groups []intent.Phrase
	for _, clause := range s.Words.Clauses() {
		last := len(groups) - 1
		named := revisionsIn(clause, open)
		answered := last >= 0 && groups[last].Has(s.Verb.Cue) && len(revisionsIn(groups[last], open)) > 0
		if last < 0 || answered && len(named) > 0 && !holds(revisionsIn(groups[last], open), named[0]) {
			groups = append(groups, clause)
		} else {
			groups[last] = slices.Concat(groups[last], clause)
		}
	}
	for _, group := range groups {
		found := revisionsIn(group, open)
		if len(found) == 0 && group.Has(everyOne) {
			found = open
		}
		for _, revision := range found {
			requests = append(requests, factoryAnswer(s, group, revision))
		}
	}
	switch {
	case len(requests) == 0:
		s.Unlikely()
		return one(factoryAnswer(s, s.Words, product.Revision{}))
	case requests[0].Text("answer") == string(product.AnswerFixed) && !s.Words.Has(factorySays):
		s.Unlikely() // The studio's own finding closes a revision, and a factory's word does not.
	case s.Cued():
		s.Evident()
	}
	return requests, nil
}

func factoryAnswer(s *dialog.Scene, words intent.Phrase, raised product.Revision) view.Request {
	req := onTask(s, view.Input{"revision": raised.ID})
	for _, task := range s.Project.OpenTasks() {
		if holds(task.Revisions, raised) {
			req = req.With("task", task.ID)
		}
	}
	for _, answer := range slices.Backward(answers) {
		if words.Has(answer.words) {
			req = req.With("answer", string(answer.kind))
		}
	}
	switch product.AnswerKind(req.Text("answer")) {
	case product.AnswerCostsMore:
		return req.With("extra_fee", priceIn(words)).With("note", withoutHeader(words))
	case product.AnswerCannot:
		return req.With("note", withoutHeader(words))
	case product.AnswerFixed:
		if raised.ID != "" && raised.SentAt.IsZero() {
			return s.RequestFor(revision.ReportFixed.Definition, view.Input{"revision": raised.ID})
		}
	}
	return req
}

var (
	header    = pattern(`^[^;]{0,12}{时刻}\]?`)
	otherNews = pattern(`;[^;]*(?:{单号}|模具_{数}|单价|寄出)`)
)

// withoutHeader returns a factory's answer without the name and time pasted before it, or the other news after it.
func withoutHeader(words intent.Phrase) string {
	words, _ = words.Cut(otherNews)
	return slices.Concat(words.Split(header)...).Trim().String()
}

package verbs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

var (
	everyOne  = pattern(`都|全部|全[改过关让]|所有|统统|一起|{数}条|几条`)
	exception = pattern(`除了|除开|其[他它余]|剩下|别的`)
	justNow   = pattern(`刚才?|刚刚|上一条|最后[一那]条|这条|那条`)
	onePart   = pattern(`([头脚手脸眼嘴腿角毛牙])(?:那|这|的)`)
)

// revisionsIn returns those of the revisions that the words name: by code, by number, or by their own words.
func revisionsIn(words intent.Phrase, among []product.Revision) (found []product.Revision) {
	if figures := words.Figures(); len(figures) > 0 {
		among = slices.DeleteFunc(slices.Clone(among), func(r product.Revision) bool {
			return r.Figure != "" && !slices.Contains(figures, r.Figure)
		})
	}
	var names []intent.Name
	for _, revision := range among {
		names = append(names, intent.Name{Kind: intent.Revision, Code: revision.ID, Text: view.Join(" ", revision.Part, revision.Text)})
	}
	values := words.All(intent.Revision, intent.Item)
	if len(values) == 0 {
		values = slices.DeleteFunc(words.Mentions(names), func(v intent.Value) bool { return v.Faint })
	}
	part := words.Find(onePart).String()
	for _, revision := range among {
		means := func(v intent.Value) bool {
			return v.Text == revision.ID || v.Kind == intent.Item && v.Number == revision.Number
		}
		if slices.ContainsFunc(values, means) || len(values) == 0 && part != "" && strings.Contains(revision.Text, part) {
			found = append(found, revision)
		}
	}
	return found
}

// onRevisions returns a request for each revision that the words mean. With none, it returns one that asks which.
func onRevisions(s *dialog.Scene, fields view.Input) ([]view.Request, error) {
	allowed := slices.DeleteFunc(s.Project.Revisions(), func(r product.Revision) bool {
		return !slices.Contains(r.Allowed, s.Verb.Action.Name)
	})
	found := revisionsIn(clausesOfRequest(s), s.Project.Revisions())
	if figures := figuresIn(s, s.Words); len(figures) > 0 {
		allowed = slices.DeleteFunc(allowed, func(r product.Revision) bool {
			return !slices.Contains(figures, r.Figure) && !holds(found, r)
		})
		if len(found) == 0 && len(allowed) == 1 && !s.Words.Has(part) { // 鼓手那条.
			found = allowed
		}
	}
	last := cmp.Or(s.Last.Text("revision"), s.Last.Made)
	switch i := slices.IndexFunc(allowed, func(r product.Revision) bool { return r.ID == last }); {
	case s.Words.Has(exception) && len(found) > 0:
		s.Doubt()
		s.Or(requestsOn(s, slices.DeleteFunc(slices.Clone(allowed), func(r product.Revision) bool { return holds(found, r) }), fields)...)
	case len(found) > 0:
		s.Evident()
	case s.Words.Has(everyOne):
		found = allowed
	case i >= 0:
		found = allowed[i : i+1]
	case len(allowed) == 1:
		s.Doubt()
		found = allowed
	case s.Words.Has(justNow):
		s.Doubt()
		found = view.Tail(allowed, 1)
	}
	if len(found) == 0 || !holds(allowed, found[0]) {
		s.Unlikely()
	}
	if len(found) == 0 {
		return one(s.Request(fields).With("revision", s.Words.First(intent.Revision).Text))
	}
	return requestsOn(s, found, fields), nil
}

func holds(revisions []product.Revision, wanted product.Revision) bool {
	return slices.ContainsFunc(revisions, func(r product.Revision) bool { return r.ID == wanted.ID })
}

func requestsOn(s *dialog.Scene, revisions []product.Revision, fields view.Input) (requests []view.Request) {
	for _, revision := range revisions {
		requests = append(requests, s.Request(fields).With("revision", revision.ID))
	}
	return requests
}

var notYetDone = pattern(`还[没是得要不]|没[改好修]|再看|先不|待定|不行`)

// clausesOfRequest leaves out a clause that says something else of another revision: 耳朵改好了，底座还没.
func clausesOfRequest(s *dialog.Scene) (kept intent.Phrase) {
	for _, clause := range s.Words.Clauses() {
		if clause.Has(s.Verb.Cue) || !clause.Has(notYetDone) || len(revisionsIn(kept, s.Project.Revisions())) == 0 {
			kept = slices.Concat(kept, clause)
		}
	}
	return kept
}

// remarkOn returns what the words say of a revision, beyond naming it.
func remarkOn(s *dialog.Scene) string {
	rest := intent.Read(reason(s), nil, s.Now).Clauses()
	for len(rest) > 0 && len(rest[0].Trim()) <= 5 && len(revisionsIn(rest[0], s.Project.Revisions())) > 0 {
		rest = rest[1:]
	}
	return slices.Concat(rest...).Trim().String()
}

// factorySays matches the sign that the words are a factory's, and not the studio's own finding.
var factorySays = pattern(`(?:{工厂}|厂[里家方子]?|他们|对方|那边|师傅)[^ ,;]{0,4}(?:说|讲|话|称|回|答|反馈|表示|:)|{时刻}`)

package dialog

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/chinese"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/bot/internal/inbox"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// takeAnswer takes the message as the answer to the open question, unless it is a new request, which overtakes that.
func (t *turn) takeAnswer(options ranking) (*view.View, error) {
	asked := t.memory.lastReply()
	if quoted := t.in.Quote.Card; quoted.OpenID == t.in.OpenID && quoted.View.Question != nil {
		asked = quoted
	}
	q := asked.View.Question
	if q == nil || t.overtakes(options[0], *q) {
		return nil, nil
	}
	if q.Field == "project" {
		return t.takeProject(asked, options)
	}
	def, err := t.Runner.Lookup(q.Request.Action)
	if err != nil {
		return nil, err
	}
	req := t.withAttachments(def, *q)
	for _, field := range view.Union([]string{q.Field}, missing(def, req)) {
		if value := t.valueFor(def, field, *q); value != "" {
			req = req.With(field, value)
		}
	}
	if req, err = t.withWhatElseIsSaid(def, req, *q); err != nil {
		return nil, err
	}
	if maps.EqualFunc(req.Input, q.Request.Input, reflect.DeepEqual) {
		return nil, nil
	}
	t.closes = append(t.closes, asked)
	req.Shown = req.Shown && q.Request.Has("factory")
	req.Said = view.Join(" ", req.Said, t.in.Words)
	if q.Field == "title" && (t.words.Has(chatty) || len(t.words) > 16) { // More likely a remark than a name.
		filled := filling{requests: []view.Request{req}, weight: 1}
		return taken(t.offer(ranking{{verb: t.verbOf(req), mood: intent.Ordered, share: 1, fillings: []filling{filled}}}))
	}
	return taken(t.perform(req))
}

var chatty = intent.MustPattern(`[我你他她咱]|今天|明天|[了啊呀吗呢][ ,。!]*$|[,;。]`)

// withWhatElseIsSaid has the verb read an answer that says more than was asked: 回打样，背针歪了.
func (t *turn) withWhatElseIsSaid(def *action.Definition, req view.Request, q view.Question) (view.Request, error) {
	verb := t.verbOf(req)
	if verb.Fill == nil || !req.Has(q.Field) || slices.Contains(freeText, q.Field) || q.Field == "title" || len(t.words.Clauses()) < 2 {
		return req, nil
	}
	f, err := t.fill(verb, t.words, req.Project())
	for _, said := range view.Head(f.requests, 1) {
		for field, value := range said.Input {
			if said.Action == def.Name && !req.Has(field) {
				req = req.With(field, value)
			}
		}
	}
	return req, err
}

// overtakes reports that the words are a request of their own. A reason often reads like one, and is an answer all the same.
func (t *turn) overtakes(top option, q view.Question) bool {
	if t.in.Words == "" || t.words.Bare() || top.verb == nil {
		return t.words.Asks() && q.Field != "content"
	}
	elsewhere := q.Request.Project() != "" && top.subjects.source == named && top.best().project != "" &&
		top.best().project != q.Request.Project() && t.words.Holds(intent.Project, intent.Revision, intent.Task)
	switch {
	case q.Field == "content" || q.Field == "description":
		return top.chance > sureShare && !top.verb.Loose && top.verb.Name != q.Request.Verb && t.words.Rest(top.verb.Cue) == ""
	case t.words.Asks(), elsewhere && top.share > harmlessShare:
		return true
	case top.verb.Name == q.Request.Verb && q.Field != "project", q.Field == "stage" && StageIn(t.words) != flow.New:
		return false
	case top.verb.reads():
		return top.chance > sureShare
	case slices.Contains(freeText, q.Field), q.Field == "title":
		standsAlone := t.words.Rest(top.verb.Cue) == "" || top.verb.About == NoProject
		return top.chance > sureShare && top.mood == intent.Ordered && !top.verb.Loose && standsAlone
	}
	givesDate := top.verb.Action == sample.Update.Definition || top.verb.Action == factory.PromiseDate.Definition
	givesConcept := q.Field == "concept" && top.verb.Action == concept.Select.Definition
	return top.sure() && !top.verb.Loose && !givesDate && !givesConcept
}

// takeProject reads the first words again, about the project that the answer names.
func (t *turn) takeProject(asked inbox.Card, options ranking) (*view.View, error) {
	q := asked.View.Question
	found, err := t.namedIn(t.words)
	if err != nil {
		return nil, err
	}
	project := t.chosen(q.Choices)
	if len(found.codes) == 1 {
		project = found.codes[0]
	}
	if project == "" || len(t.words) > 8 && !t.words.Bare() {
		return nil, nil
	}
	t.closes = append(t.closes, asked)
	verb := t.verbOf(q.Request)
	if len(q.Request.Input) > 0 {
		return taken(t.perform(about(q.Request, verb.Action, project)))
	}
	f, err := t.fill(verb, t.phrase(q.Request.Said), project)
	if err != nil {
		return nil, err
	}
	f.doubtful = false
	o := option{verb: verb, subjects: subjects{source: named}, fillings: []filling{f}}
	return taken(t.obey(o, options))
}

// withAttachments gives the question's request what has been sent for it.
func (t *turn) withAttachments(def *action.Definition, q view.Question) view.Request {
	given := t.given()
	req := q.Request
	switch {
	case t.in.Attachments.Empty():
	case def == inspiration.Create.Definition:
		return Capture(given, "")
	case def == asset.AttachReferences.Definition:
		req = req.Spending(given.Assets()).With("links", given.Links)
		req.Spends = true
	case slices.ContainsFunc(def.Fields(), func(f action.Field) bool { return f.Name == "assets" }):
		req = req.Spending(view.Union(req.List("assets"), given.Assets()))
	}
	if q.Field == "words" && t.in.Words == "" {
		req = req.With("words", given.Text)
		req.Spends = true
	}
	return req
}

var (
	measures = intent.MustPattern(`{数}|厘米|公分|毫米|寸`)
	// answerLead is how an answer may be introduced.
	answerLead = intent.MustPattern(`^_(?:名[字称]|项目名?|工厂|材质|尺寸|原因|理由|因为)?_(?:那?就)?_(?:叫做?|是|用|找|:)?_`)
	answerEnd  = intent.MustPattern(`(?:吧|好了|就行)?[ 。.!]*$`)
)

// valueFor returns what the words give for a field, or "". Free text goes only to the field that was asked for.
func (t *turn) valueFor(def *action.Definition, field string, q view.Question) string {
	words := t.words
	switch {
	case len(q.Choices) > 0 && field == q.Field && t.chosen(q.Choices) != "":
		return t.chosen(q.Choices)
	case isDate(def, field):
		return words.First(intent.Date, intent.Numbered).Text
	case field == "at":
		at, _ := chinese.CutMoment(t.in.Words, t.in.SpokenAt)
		return view.Moment(at)
	case field == "stage":
		return string(StageIn(words))
	case field == "factory" && words.Holds(intent.Factory):
		return cmp.Or(t.knownFactory(words), words.First(intent.Factory).Typed)
	case field == "revision":
		return words.First(intent.Revision).Text
	case field == "inspiration":
		return append(slices.Concat(words.All(intent.Inspiration), words.Mentions(t.names.Inspirations)), intent.Value{})[0].Text
	case field == "address":
		return words.First(intent.Address).Text
	case field != q.Field || t.in.Words == "":
		return ""
	case slices.Contains(moneyFields, field):
		return words.First(intent.Money, intent.Number).Text
	case field == "from" || field == "to" || field == "user":
		return cmp.Or(words.First(intent.Person).Text, t.in.Words)
	case slices.Contains(freeText, field):
		return t.in.Words
	case field == "tracking" && !words.Holds(intent.Tracking, intent.Phone), field == "size" && !words.Has(measures):
		return ""
	case len(q.Choices) > 0 && field != "factory":
		return ""
	case field == "assets", field == "factory" && (words.Holds(intent.Date) || len(words) > 12):
		return ""
	}
	_, value := words.Cut(answerLead)
	value, _ = value.Cut(answerEnd)
	return cmp.Or(value.First(intent.Quotation).Text, value.String())
}

// chosen returns the one choice that the words name: by its code, by its number, or by a part of its label.
func (t *turn) chosen(choices []action.Choice) string {
	values := t.words.All(intent.Project, intent.Concept, intent.Task, intent.Revision)
	number := t.words.First(intent.Ordinal, intent.Item, intent.Numbered, intent.Number).Number
	for i, choice := range choices {
		byPlace := !records.Is(action.KindConcept, choice.Value) && number == i+1 && len(t.words) <= 3
		byNumber := byPlace || choice.Label == fmt.Sprintf("第 %d 张", number)
		if byNumber || slices.ContainsFunc(values, func(v intent.Value) bool { return v.Text == choice.Value }) {
			return choice.Value
		}
	}
	factories := t.words.First(intent.Factory).Names
	byFactory := slices.DeleteFunc(slices.Clone(choices), func(c action.Choice) bool {
		return !slices.ContainsFunc(factories, func(n intent.Name) bool { return strings.HasSuffix(c.Label, " "+n.Code) })
	})
	if len(byFactory) == 1 {
		return byFactory[0].Value
	}
	if mentions := t.words.Mentions(records.Choices(intent.Item, choices)); len(mentions) == 1 && !mentions[0].Faint {
		return mentions[0].Text
	}
	return ""
}

var stageWords = []struct {
	stage flow.Stage
	words intent.Pattern
}{
	{flow.Modeling, intent.MustPattern(`建模|定稿|改模型?|模型|3d|modell?ing|重雕|建摸`)},
	{flow.Sampling, intent.MustPattern(`打个?样|样品|打[版板]|重打|再打|sampling|出个?样|工厂|做样`)},
	{flow.Concept, intent.MustPattern(`方案|选图|出图|概念|设计|造型重|concept|重新?画|重选`)},
}

// StageIn returns the stage that the words name first, or [flow.New].
func StageIn(words intent.Phrase) flow.Stage {
	stage := flow.New
	first := len(words)
	for _, s := range stageWords {
		if before, _ := words.Cut(s.words); len(before) < first {
			stage = s.stage
			first = len(before)
		}
	}
	return stage
}

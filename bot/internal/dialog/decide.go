package dialog

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

const (
	// A write is sure when the words and the records together leave little else, and the words alone lean its way.
	sureShare  = 0.85
	sureChance = 0.4
	// A read, or a write that asks for confirmation, needs less: a wrong one costs only a card.
	harmlessShare = 0.5
	readShare     = 0.3
	// offerShare is the least that is worth a button.
	offerShare = 0.01
	maxOffers  = 3
)

// decide is the one place that says what becomes of a reading. A wrong write is far worse than a tap.
func (t *turn) decide(options ranking) (view.View, error) {
	if look, ok := t.lookAtWork(); ok {
		return t.perform(look)
	}
	several, err := t.severalRequests(options)
	if err != nil {
		return view.View{}, err
	}
	top := options[0]
	switch {
	case len(several) > 1, len(several) == 1 && t.pasted():
		return t.offerChecklist(several, options)
	case t.isCaption(top):
		return t.acknowledgeCaption()
	case top.sure():
		return t.obey(top, options)
	}
	if plain := options.plainly(); plain != nil { // Say why it cannot be done, before offering something else.
		v, err := t.explained(t.obey(*plain, options))
		if err == nil {
			err = t.addAlternative(&v, *plain, options)
		}
		return v, err
	}
	if v, err := t.consult(options); v != nil || err != nil {
		return *cmp.Or(v, &view.View{}), err
	}
	if top.verb != nil && top.verb.reads() && top.share >= readShare {
		return t.obey(top, options)
	}
	if status, ok, err := t.statusInAnswer(options); ok || err != nil {
		return status, err
	}
	return t.offer(options)
}

// sure reports that the words mean this verb, whatever its subject and its inputs turn out to be.
func (o option) sure() bool {
	switch {
	case o.verb == nil || o.mood != intent.Ordered:
		return false
	case o.verb.reads():
		return o.share >= 0.6
	case (o.verb.harmless() || present.IsDraft(o.verb.Action.Name)) && o.best().weight >= 1:
		return o.share >= harmlessShare
	}
	return o.share >= sureShare && o.chance >= sureChance
}

// plainly returns the write that the words plainly order although it is refused, or nil.
func (r ranking) plainly() *option {
	i := slices.IndexFunc(r, func(o option) bool {
		return o.writes() && o.chance >= 0.95 && o.mood == intent.Ordered && o.best().refusal != nil
	})
	if i < 0 {
		return nil
	}
	return &r[i]
}

// obey carries out a verb that is sure, as far as its subject and its inputs are sure too.
func (t *turn) obey(o option, options ranking) (view.View, error) {
	best := o.best()
	rivals := o.rivals()
	switch {
	case best.refusal != nil && o.subjects.unknown == "":
		if o.subjects.source != guessed {
			t.focus(best.project)
		}
		return view.View{}, best.refusal
	case len(best.requests) == 0:
		return t.offer(options)
	case len(rivals) > 1, o.subjects.unknown != "", o.subjects.source == guessed && best.project != "" && !o.verb.harmless():
		return t.askProject(o)
	case len(best.requests) > 1:
		return t.offerChecklist(best.requests, options)
	}
	req := best.requests[0]
	def, err := t.definition(req)
	if err != nil {
		return view.View{}, err
	}
	guess := best.doubtful || o.subjects.doubtful || def.Irreversible && o.subjects.source != named
	if guess && !o.verb.reads() && !def.HighRisk && len(missing(def, req)) == 0 {
		return t.offer(options)
	}
	v, err := t.perform(req)
	if err == nil && !v.Wrote {
		err = t.addAlternative(&v, o, options)
	}
	return v, err
}

// focus makes the reply one about a project. A group that may not see the project does not get it.
func (t *turn) focus(project string) {
	t.about = project
	if t.InPublic() && project != "" {
		_, err := t.Project(project)
		t.Private = err != nil
	}
}

// addAlternative puts the next likeliest write on a card that has changed nothing, in case the guess was wrong.
func (t *turn) addAlternative(v *view.View, done option, options ranking) error {
	others := slices.DeleteFunc(slices.Clone(options), func(o option) bool {
		return o.verb == done.verb || !o.writes() || o.share < 0.05 || o.mood < intent.Doubtful
	})
	offers, err := t.offers(others)
	if len(offers) == 0 || err != nil {
		return err
	}
	other := offers[0].button.Request
	if slices.ContainsFunc(v.Buttons, func(b view.Button) bool {
		return b.Request != nil && b.Request.Action == other.Action && reflect.DeepEqual(b.Request.Input, other.Input)
	}) {
		return nil
	}
	offers[0].button.Label = "我是要" + offers[0].button.Label
	v.Note = view.Lines(offers[0].details, v.Note)
	v.Buttons = slices.Insert(v.Buttons, min(len(v.Buttons), 2), offers[0].button)
	return nil
}

// statusInAnswer answers a question about a write with the state of its project: 样品通过了吗.
func (t *turn) statusInAnswer(options ranking) (view.View, bool, error) {
	top := options[0]
	asksAfter := t.words.Asks() && (top.mood == intent.Questioned || top.verb == nil) && !t.words.Has(musing)
	names := t.words.Holds(intent.Project, intent.Revision, intent.Task)
	onlyNames := t.words.Bare() && names
	if !asksAfter && !onlyNames {
		return view.View{}, false, nil
	}
	status, err := t.consider(t.dialog.verbs[project.GetStatus.Name], t.words, nil)
	if err != nil || len(status.rivals()) > 1 || status.subjects.source == guessed || top.verb == nil && !names {
		return view.View{}, false, err
	}
	v, err := t.obey(status, options)
	if offers, _ := t.offers(options[:1]); err == nil && len(offers) > 0 && top.share > harmlessShare {
		v.Buttons = slices.Insert(v.Buttons, 0, offers[0].button)
	}
	return v, true, err
}

var musing = intent.MustPattern(`要不要|该不该|要不|是不是[该要]|能不能|可不可以`)

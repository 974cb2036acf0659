package dialog

import (
	"cmp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

const (
	// maxRanked is how many verbs are tried against the records, and minChance the least that is worth it.
	maxRanked = 6
	minChance = 0.002
	// maxSubjects is how many projects one verb is tried on.
	maxSubjects = 6
	// outOfPlace weighs a verb that this person cannot run at this stage.
	outOfPlace = 0.04
)

// option is a verb that the words may mean, with the ways to fill it in.
type option struct {
	// verb is nil for words that ask for nothing.
	verb  *Verb
	words intent.Phrase
	mood  intent.Mood
	// chance is what the words alone say, and share what they say together with the records.
	chance, share float64
	subjects      subjects
	// fillings is the best first. Several that weigh the same leave the project in doubt.
	fillings []filling
}

// filling is an option's requests on one project.
type filling struct {
	project  string
	requests []view.Request
	// others are other ways to take the words on the same project.
	others            [][]view.Request
	weight            float64
	doubtful, evident bool
	// refusal is why the requests could not be made, if that is known already.
	refusal error
}

// ranking is the options for some words, the likeliest first.
type ranking []option

func (o option) best() filling {
	if len(o.fillings) == 0 {
		return filling{weight: outOfPlace, doubtful: true}
	}
	return o.fillings[0]
}

// rivals returns the fillings that are as good as the best.
func (o option) rivals() []filling {
	return slices.DeleteFunc(slices.Clone(o.fillings), func(f filling) bool { return f.weight < o.best().weight/2 })
}

// fit is how well the records, and the words beyond what the ranker sees, suit the verb.
func (o option) fit() float64 {
	fit := o.best().weight
	if o.writes() && !o.words.Has(o.verb.Cue) {
		fit *= 0.3
	}
	if o.subjects.source == guessed && len(o.rivals()) > 1 {
		fit *= 0.4
	}
	return fit
}

func (o option) signed() bool { return o.verb != nil && o.words.Has(o.verb.Sign) && o.best().evident }

func (o option) writes() bool { return o.verb != nil && !o.verb.reads() }

// guesses returns what the words alone suggest.
func (t *turn) guesses(words intent.Phrase) []intent.Guess {
	if marked, certain := words.WithUnknownProject(); certain {
		words = marked
	}
	return t.dialog.cfg.Ranker.Rank(words)
}

// rank weighs what the words suggest by what the studio's records allow.
func (t *turn) rank(words intent.Phrase, inherited []string) (ranking, error) {
	var options ranking
	total := 0.0
	for i, guess := range t.guesses(words) {
		verb := t.dialog.verbs[guess.Verb]
		signed := verb != nil && words.Has(verb.Sign)
		if signed {
			guess.Chance = max(guess.Chance, sureChance)
		}
		o := option{words: words, chance: guess.Chance, share: guess.Chance}
		if verb != nil && !signed && (i >= maxRanked || guess.Chance < minChance) {
			total += guess.Chance / 2
			continue
		} else if verb != nil {
			var err error
			if o, err = t.consider(verb, words, inherited); err != nil {
				return nil, err
			}
			o.chance = guess.Chance
			o.share = guess.Chance * o.fit()
		}
		options = append(options, o)
		total += o.share
	}
	for i := range options {
		options[i].share /= total
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.share, a.share) })
	options.foldDetails()
	return options, nil
}

// foldDetails counts for the likeliest write what would be only its details: the quote in 让东莞厂打样，报价800.
func (r ranking) foldDetails() {
	top := &r[0]
	if !top.writes() || top.best().doubtful || !top.words.Has(top.verb.Cue) {
		return
	}
	for _, other := range r[1:] {
		if other.verb != nil && slices.Contains(top.verb.Implies, other.verb.Action) {
			top.share += other.share
		}
	}
}

// consider fills a verb in on each project that it could be about.
func (t *turn) consider(verb *Verb, words intent.Phrase, inherited []string) (o option, err error) {
	o = option{verb: verb, words: words, mood: intent.Ordered}
	if !verb.reads() {
		o.mood = t.words.Mood(verb.Cue, verb.Manner)
	}
	if o.subjects, err = t.subjectsOf(verb, words, inherited); err != nil {
		return o, err
	}
	if o.fillings, err = t.fillEach(verb, words, o.subjects.codes); err != nil {
		return o, err
	}
	// What the project in mind cannot take may be meant for another: an approver's 批了.
	if o.subjects.source == remembered && o.best().refusal != nil {
		allowing := t.allowing(verb)
		elsewhere, err := t.fillEach(verb, words, allowing)
		if err != nil {
			return o, err
		}
		if len(elsewhere) > 0 && elsewhere[0].refusal == nil {
			o.subjects = subjects{codes: allowing}
			o.fillings = elsewhere
			for i := range elsewhere {
				elsewhere[i].weight *= 0.2
			}
		}
	}
	// A notice may not have been read, so it does not settle which of several projects is written to.
	if o.subjects.source == remembered && !verb.harmless() && t.memory.onlyInNews(o.best().project) {
		if o.fillings, err = t.fillEach(verb, words, view.Union(o.subjects.codes, t.allowing(verb))); err != nil {
			return o, err
		}
	}
	if len(o.fillings) == 0 && verb.needsProject() { // With no project to try, its Fill may still know a way.
		f, err := t.fill(verb, words, "")
		f.weight *= 0.3
		o.fillings = []filling{f}
		return o, err
	}
	if verb.reads() {
		return o, nil
	}
	if verb.needsProject() {
		if own := datedApart(words); len(own) > 1 {
			return t.fillApart(o, own)
		}
	}
	if o.subjects.each && len(o.fillings) > 1 {
		o.fillings = []filling{joined(o.fillings)}
	}
	return o, nil
}

func (t *turn) fillEach(verb *Verb, words intent.Phrase, projects []string) (fillings []filling, err error) {
	for _, project := range view.Head(projects, maxSubjects) {
		f, err := t.fill(verb, words, project)
		if err != nil {
			return nil, err
		}
		fillings = append(fillings, f)
	}
	slices.SortStableFunc(fillings, func(a, b filling) int { return cmp.Compare(b.weight, a.weight) })
	return fillings, nil
}

// fill has the verb make its requests from the words.
func (t *turn) fill(verb *Verb, words intent.Phrase, project string) (filling, error) {
	f := filling{project: project, weight: 1}
	s, err := t.newScene(verb, words, project)
	if err != nil {
		f.refusal = err
		return f, action.UnlessRefusal(err)
	}
	f.requests = []view.Request{s.Request(nil)}
	if verb.Fill != nil {
		f.requests, f.refusal = verb.Fill(s)
	}
	if len(words.Figures()) > 0 && verb.About == OneProject && !verb.Figures && !verb.reads() { // 鼓手先放一放 must not pause the series.
		s.weight *= 0.3
		s.Doubt()
	}
	if f.refusal == nil && len(f.requests) > 0 {
		f.refusal = t.refuses(s.Project, f.requests[0])
	}
	if f.refusal != nil || len(f.requests) == 0 {
		s.weight *= outOfPlace
	}
	f.others = s.others
	f.weight = s.weight
	f.doubtful = s.doubtful || len(f.requests) == 0
	f.evident = s.evident
	return f, action.UnlessRefusal(f.refusal)
}

// refuses says why the speaker could not make a request now, as far as their roles and the stage tell.
func (t *turn) refuses(p records.Project, req view.Request) error {
	def, err := t.definition(req)
	switch {
	case err != nil:
		return err
	case p.ID != "" && req.Project() == p.ID && !p.Allows(def.Name) && !req.Has("revision"): // An author has rights of their own.
		return t.Refuses(def, p.ID)
	case p.ID != "" && req.Has("revision") && !flow.Allows(def.Name, p.Stage):
		return t.Refuses(def, p.ID)
	case !def.Who.Owner && !t.Speaker.Has(def.Who.Roles...):
		return action.Forbidden("「%s」只有%s可以做。请找他们处理，或请管理员调整你的角色。", def.Title, def.Who)
	}
	return nil
}

// joined is the requests of all the fillings together.
func joined(fillings []filling) filling {
	all := filling{project: fillings[0].project, weight: fillings[0].weight, evident: fillings[0].evident}
	for _, f := range fillings {
		all.requests = append(all.requests, f.requests...)
		all.doubtful = all.doubtful || f.doubtful
		all.refusal = cmp.Or(all.refusal, f.refusal)
	}
	return all
}

package dialog

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// offered is a button that makes a whole request, with the values that its label has no room for.
type offered struct {
	button  view.Button
	details string
}

var mentionsUndo = intent.MustPattern(`撤[销消回了掉]|当我没说|不算数`)

const unsure = "我不太确定你的意思，所以还什么都没有做。"

// offer asks which of the likeliest requests is meant.
func (t *turn) offer(options ranking) (view.View, error) {
	offers, err := t.offers(options)
	if err != nil {
		return view.View{}, err
	}
	if last := t.memory.lastReply().View; last.Undo != nil && t.words.Has(mentionsUndo) {
		back := offered{button: view.Personal("撤销上一步（"+last.Title+"）", *last.Undo)}
		offers = view.Head(slices.Insert(offers, 0, back), maxOffers)
	}
	if top := options[0]; len(offers) == 0 || top.verb == nil && top.share > sureShare || top.mood == intent.Denied && top.verb != nil {
		return t.puzzled(offers)
	}
	v := view.View{Tone: card.Info, Title: "你是想做哪一件？", Text: unsure}
	if len(offers) == 1 {
		v.Title = "要我这样做吗？"
		v.Yes = offers[0].button.Request
	}
	addOffers(&v, offers)
	waiting, err := t.waitingIdeas()
	if err != nil {
		return v, err
	}
	v.Buttons = append(v.Buttons, t.answerButtons(waiting)...)
	v.Buttons[0].Primary = true
	v.Heard = offers[0].button.Request
	if options[0].subjects.source == named && len(options[0].rivals()) == 1 {
		v.Subject = v.Heard.Project()
	}
	return v, nil
}

func addOffers(v *view.View, offers []offered) {
	for _, o := range offers {
		v.Buttons = append(v.Buttons, o.button)
		v.Text = view.Lines(v.Text, o.details)
	}
}

// offers returns a button for each of the likeliest requests that the speaker could make.
func (t *turn) offers(options ranking) (offers []offered, err error) {
	type candidate struct {
		requests []view.Request
		share    float64
	}
	var candidates []candidate
	for _, o := range options {
		if o.verb == nil || o.mood == intent.Denied && o.share < sureShare {
			continue
		}
		rivals := o.rivals()
		for _, f := range rivals {
			if f.refusal != nil || len(f.requests) == 0 {
				continue
			}
			share := o.share / math.Sqrt(float64(len(rivals)))
			candidates = append(candidates, candidate{f.requests, share})
			for _, other := range f.others {
				candidates = append(candidates, candidate{other, share / 3})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.share, a.share) })
	for _, c := range candidates {
		if len(offers) == maxOffers || c.share < offerShare {
			break
		}
		o, err := t.describe(c.requests)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(offers, func(other offered) bool { return other.button.Label == o.button.Label && other.details == o.details }) {
			offers = append(offers, o)
		}
	}
	return offers, nil
}

// maxLabelDetail is how much of its values a button's label holds.
const maxLabelDetail = 24

// describe returns the button that makes the requests, in plain words.
func (t *turn) describe(requests []view.Request) (offered, error) {
	var headlines, lines []string
	for _, req := range requests {
		headline, details, err := t.inWords(req)
		if err != nil {
			return offered{}, err
		}
		headlines = append(headlines, headline)
		lines = append(lines, strings.Join(details, "，"))
	}
	req, err := t.bundle(requests)
	req.Shown = true
	label := view.Join("；", headlines...)
	if len(requests) > 1 && label == headlines[0] {
		label += fmt.Sprintf("，共 %d 项", len(requests))
	}
	details := view.Join("；", lines...)
	if details != "" && len([]rune(details)) <= maxLabelDetail {
		return offered{button: view.Personal(label+"（"+details+"）", req)}, err
	} else if details != "" {
		details = "· " + label + "｜" + details
	}
	return offered{button: view.Personal(label, req), details: details}, err
}

// puzzled says in one line that nothing fits, with the likeliest next steps.
func (t *turn) puzzled(offers []offered) (view.View, error) {
	if t.firstMeeting() && len(offers) == 0 && !t.words.Holds(intent.Project, intent.Factory) {
		return t.perform(view.Request{Verb: "help"})
	}
	v := view.View{Tone: card.Muted, Text: "这句话里我没听出要做的事，所以什么都没有改动。", Note: "想看我能做什么，请说「帮助」。"}
	waiting, err := t.waitingIdeas()
	if err != nil {
		return v, err
	}
	v.Buttons = t.answerButtons(waiting)
	addOffers(&v, offers)
	found, err := t.namedIn(t.words)
	if err != nil {
		return v, err
	}
	for _, code := range view.Head(view.Union(found.codes, t.memory.projects()), 1) {
		p, err := t.Project(code)
		if action.UnlessRefusal(err) != nil {
			return v, err
		}
		for _, step := range present.Steps(p) {
			repeats := slices.ContainsFunc(offers, func(o offered) bool { return o.button.Request.Action == step.Request.Action })
			if len(step.Form) == 0 && !repeats {
				v.Buttons = append(v.Buttons, view.Personal(step.Label+"："+p.Label(), *step.Request))
			}
		}
	}
	for _, def := range []*action.Definition{board.GetTodo.Definition, board.List.Definition} {
		if !slices.ContainsFunc(v.Buttons, func(b view.Button) bool { return b.Request.Action == def.Name }) {
			v.Buttons = append(v.Buttons, view.Personal(def.Title, view.NewRequest(def.Name, nil)))
		}
	}
	v.Buttons = view.Head(v.Buttons, maxOffers)
	return v, nil
}

// inWords says what a request would do. What only the speaker may read takes the reply out of a group.
func (t *turn) inWords(req view.Request) (headline string, details []string, err error) {
	def, err := t.definition(req)
	if err != nil {
		return "", nil, err
	}
	verb := t.verbOf(req)
	t.Private = t.Private || verb.Private && !verb.reads()
	if verb.Title != def.Title {
		req.Title = cmp.Or(req.Title, verb.Title)
	}
	return present.Request(t.Reader, def, req)
}

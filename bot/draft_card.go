package bot

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

// showDraft returns the card of a new draft: what it says, the words that it was made from, and how to accept it.
func (t *turn) showDraft(req request, reply action.Reply[any]) (view, error) {
	d, err := resultOf[draft.Draft](reply)
	if err != nil {
		return view{}, err
	}
	if t.inPublic() { // The speaker may see prices, and their group may not.
		public, err := draft.Get.Read(t, t.runner, action.Everyone(), draft.Input{Draft: d.ID})
		if err != nil {
			return view{}, err
		}
		d.Prices, d.Words = public.Prices, public.Words
	}
	v := view{Memo: memo{Subject: reply.Subject}, Tone: card.Info, Title: d.Title, Text: reply.Summary, Note: d.Notice, Thrifty: true}
	v.Fields = append(draftFields(d), card.Field{Label: "报价", Value: d.Prices}, card.Field{Label: "你的原话", Value: d.Words})
	for _, step := range d.Accept {
		v.Buttons = append(v.Buttons, personal(step.Label, stepRequest(step, 0)))
	}
	if len(d.Accept) == 1 {
		v.Yes, v.Buttons[0].Primary = v.Buttons[0].Request, true
	}
	if req.Action == draft.Feedback.Name {
		v.Buttons = append(v.Buttons, personal("按原话记成一条", verbatim(req)))
	}
	acceptable := len(v.Buttons) > 0
	if acceptable {
		v.Note += "点按钮才会生效。"
	}
	if !is(action.KindProject, v.Subject) {
		return v, nil
	}
	p, err := t.project(t.reader(), v.Subject)
	if err != nil {
		return v, err
	}
	var steps view
	err = t.addProject(&steps, p, "")
	v.Buttons = append(v.Buttons, slices.DeleteFunc(steps.Buttons, func(b button) bool {
		return b.Request != nil && (acceptable || isDraft(b.Request.Action))
	})...)
	return v, err
}

func draftFields(d draft.Draft) (fields []card.Field) {
	for _, item := range d.Items {
		var said []string
		for _, line := range item.Lines {
			value := cmp.Or(line.Value, "（待定）")
			if said = append(said, line.Label+"："+value); len(d.Items) == 1 {
				fields = append(fields, card.Field{Label: line.Label, Value: value})
			}
		}
		if len(d.Items) > 1 {
			fields = append(fields, card.Field{Label: fmt.Sprintf("第 %d 条", item.Number), Value: lines(said...)})
		}
	}
	return fields
}

var (
	acceptsWhole = regexp.MustCompile(`^就?(?:采纳(?:草稿)?|[用按]这[个份](?:草稿|提示词)?(?:出图)?)吧?[。！!]?$`)
	acceptsOne   = regexp.MustCompile(`^就?(?:用|选|要|采纳)?第?\s*(\S)\s*[个条](?:方向)?吧?[。！!]?$`)
)

// acceptance returns the request of the draft's button that the words name, or nil. Under three directions,
// 选第二个 is not about a concept.
func acceptance(v view, words string) *request {
	ways := slices.DeleteFunc(slices.Clone(v.Buttons), func(b button) bool {
		return b.Request == nil || b.Request.Action != draft.Accept.Name
	})
	if number, ok := intent.ParseNumber(stated(acceptsOne, words)); ok && len(ways) > 1 && number <= len(ways) {
		return ways[number-1].Request
	} else if len(ways) == 1 && acceptsWhole.MatchString(words) {
		return ways[0].Request
	}
	return nil
}

// acceptedVerb looks through the acceptance of a single item to the verb that it ran, so that the card can show
// and undo it as if it had been asked for in words.
func acceptedVerb(req request, reply action.Reply[any]) (request, action.Reply[any]) {
	accepted, err := resultOf[draft.Accepted](reply)
	taken := slices.DeleteFunc(accepted.Draft.Items, func(item draft.Item) bool { return !item.Accepted })
	if err != nil || len(taken) != 1 || len(accepted.Results) != 1 {
		return req, reply
	}
	reply.Result = accepted.Results[0]
	return request{Action: taken[0].Action, Input: taken[0].Input}, reply
}

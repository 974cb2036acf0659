package bot

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

const unsure = "我不太确定你的意思，所以还什么都没有做。"

// proposal offers one request, which a bare 好的 makes too.
func proposal(why string, b button) view {
	return view{Memo: memo{Yes: b.Request}, Tone: card.Info, Title: "要我这样做吗？", Text: why, Buttons: []button{b}}
}

// offerCommand offers the command that the words may mean. A numbered list may also be feedback on the sample in hand.
func (t *turn) offerCommand(reading intent.Reading) (view, error) {
	reading.Command = reading.Perhaps
	req, err := t.interpret(reading)
	if err != nil {
		return view{}, err
	}
	b, _, err := t.offerButton(req)
	v, recent := proposal(unsure, b), t.memory.projects()
	if err != nil || !reading.Listed || len(recent) == 0 {
		return v, err
	}
	p, err := t.project(t.reader(), recent[0])
	if err == nil && p.Result.Stage == flow.Sampling {
		feedback := ask(product.RecordFeedback.Name, input{"project": p.Subject, "text": t.words})
		v.Title, v.Yes, v.Buttons = "你是想做哪一件？", nil, append(v.Buttons, personal("整理修改意见："+p.label(), feedback))
	}
	return v, unlessRefusal(err)
}

// offer asks which of the things that a message might mean should be done.
func (t *turn) offer(reading intent.Reading) (view, error) {
	v := view{Tone: card.Info, Title: "你是想做哪一件？", Text: unsure}
	var fitting []button
	for _, maybe := range reading.Maybe {
		if maybe == intent.Help {
			continue
		}
		reading.Intent = maybe
		req, err := t.interpret(reading)
		if isRefusal(err) {
			continue
		} else if err != nil {
			return v, err
		}
		b, fits, err := t.offerButton(req)
		if err != nil {
			return v, err
		}
		if v.Buttons = append(v.Buttons, b); fits {
			fitting = append(fitting, b)
		}
	}
	if len(fitting) > 0 {
		v.Buttons = fitting
	}
	switch len(v.Buttons) {
	case 0:
		return t.puzzled()
	case 1:
		return proposal(unsure, v.Buttons[0]), nil
	}
	return v, nil
}

// offerButton names a request and its project, and reports whether the speaker could make it now.
func (t *turn) offerButton(req request) (b button, fits bool, err error) {
	def, err := t.runner.Lookup(req.Action)
	if err != nil {
		return b, false, err
	}
	title := cmp.Or(req.Offered, req.Title, def.Title)
	if projectOf(req) == "" {
		return personal(title, req), true, nil
	}
	p, err := t.project(t.reader(), projectOf(req))
	if err != nil {
		return personal(title, req), true, unlessRefusal(err)
	}
	b = personal(title+"："+p.label(), req.With(projectField(req), p.Subject))
	return b, t.admits(def, p.Subject) == nil, nil
}

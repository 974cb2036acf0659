package dialog

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/bot/internal/inbox"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

const undoneTitle = "已撤销"

// undoSteps returns the requests that take a write back. They fail if someone has changed the subject since.
func undoSteps(reply action.Reply[any]) (steps []view.Request) {
	for _, step := range reply.Undo {
		steps = append(steps, view.StepRequest(step, 0))
	}
	if len(steps) > 0 {
		steps[0].Seen = reply.Version
	}
	return steps
}

// reversal returns the request that takes back all that the turn has done, given the steps for its last write.
// It is nil if any of the writes has no reversal.
func (t *turn) reversal(last []view.Request) *view.Request {
	steps := slices.Concat(last, t.undo)
	if t.irreversible || len(steps) == 0 {
		return nil
	}
	for i := range steps[1:] {
		steps[i+1].Seen = 0 // The steps before it move the version on.
	}
	back := steps[0]
	if len(steps) > 1 {
		back = view.Request{Action: action.RunChecklist.Name, Steps: steps}
	}
	back.Title = undoneTitle
	back.Shown = true
	return &back
}

// undoLast takes back all that the quoted card, or else the speaker's last write, did.
func (t *turn) undoLast() (view.View, error) {
	last := t.memory.latest(questionLife, func(c inbox.Card) bool { return c.View.Wrote })
	if quoted := t.in.Quote.Card; quoted.View.Wrote && quoted.OpenID == t.in.OpenID {
		last = quoted
	}
	switch {
	case !last.View.Wrote:
		return view.View{}, action.Refused("最近半小时没有可以撤销的操作。更早的，请引用那张卡片再说「撤销」。")
	case last.View.Undo == nil:
		return view.View{}, action.Refused("上一步（%s）不能直接撤销。要改，请打开卡片上的页面处理。", last.View.Title)
	}
	v, err := t.perform(*last.View.Undo)
	if v.Wrote {
		t.closes = append(t.closes, last)
	}
	return v, err
}

package dialog

import (
	"cmp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/inbox"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// takeReply takes a message that only agrees, declines or takes back.
func (t *turn) takeReply(ranking) (*view.View, error) {
	asked := t.memory.lastReply()
	last := t.memory.latest(questionLife, anyCard)
	if quoted := t.in.Quote.Card; quoted.OpenID == t.in.OpenID && (quoted.View.Question != nil || quoted.View.Yes != nil) {
		asked = quoted
		last = quoted
	}
	if accept := cmp.Or(acceptance(t.in.Quote.Card.View, t.words), acceptance(t.memory.newest().View, t.words)); accept != nil {
		return taken(t.perform(*accept))
	}
	switch reply := t.words.Reply(); {
	case reply == intent.Unclear:
		return nil, nil
	case reply == intent.Yes && last.View.Yes != nil:
		t.closes = append(t.closes, last)
		return taken(t.perform(*last.View.Yes))
	case reply == intent.Yes && last.View.No != nil:
		v := view.View{Tone: card.Warning, Text: "这一步影响比较大，请点上面卡片里的「确认」。"}
		v.No = last.View.No
		return &v, nil
	case (reply == intent.No || reply == intent.Undo) && last.View.No != nil:
		t.closes = append(t.closes, last)
		return taken(t.perform(*last.View.No))
	case reply == intent.Undo:
		return taken(t.undoLast())
	case reply == intent.No:
		return new(t.drop(asked)), nil
	case !t.in.Attachments.Empty(), reply == intent.Yes && t.words.Has(confirms):
		return nil, nil
	case t.firstMeeting():
		return taken(t.perform(view.Request{Verb: "help"}))
	}
	v := view.View{Tone: card.Muted, Text: "我在，有事随时说。"}
	if asked.View.Question != nil { // 稍等 holds a question open, without asking it again.
		v.Text = "不急，想好了告诉我。"
		v.Question = asked.View.Question
	}
	return &v, nil
}

// drop lets go of whatever was asked or offered.
func (t *turn) drop(asked inbox.Card) view.View {
	if asked.View.Question != nil || asked.View.AsksPlace || asked.View.Yes != nil {
		t.closes = append(t.closes, asked)
	}
	v := view.View{Tone: card.Muted, Text: "好的，那就不做了。"}
	v.Spent = true
	if asked.View.Undo != nil {
		v.Text = "好的。之前那一步已经做完了，要撤回请说「撤销」。"
		v.Buttons = []view.Button{view.Personal("撤销", *asked.View.Undo)}
		v.Heard = asked.View.Heard
	}
	return v
}

var (
	// confirms is a request of its own when nothing waits for a yes.
	confirms     = intent.MustPattern(`确认|同意`)
	acceptsWhole = intent.MustPattern(`^就?(?:采纳(?:草稿)?|[用按]这[个份](?:草稿|提示词)?(?:出图)?)吧?[。!]?$`)
	acceptsOne   = intent.MustPattern(`^就?(?:用|选|要|采纳)?_({图}|{意见}|{数})[个条]?(?:方向)?吧?[。!]?$`)
)

// acceptance returns the request of the draft's button that the words name, or nil. Under three directions,
// 选第二个 is not about a concept.
func acceptance(v view.View, words intent.Phrase) *view.Request {
	ways := slices.DeleteFunc(slices.Clone(v.Buttons), func(b view.Button) bool {
		return b.Request == nil || b.Request.Action != draft.Accept.Name
	})
	number := words.Find(acceptsOne).First(intent.Ordinal, intent.Item, intent.Number).Number
	switch {
	case len(ways) > 1 && number >= 1 && number <= len(ways):
		return ways[number-1].Request
	case len(ways) == 1 && words.Has(acceptsWhole):
		return ways[0].Request
	}
	return nil
}

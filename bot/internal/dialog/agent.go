package dialog

import (
	"cmp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/idea"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// answerAgent passes the words to an agent, if they quote its card or follow its question.
func (t *turn) answerAgent(options ranking) (*view.View, error) {
	top := options[0]
	reply := t.words.Reply()
	orders := top.sure() && (top.writes() || top.chance > sureShare) && (!top.verb.Loose || t.words.Holds(intent.Project))
	requests := orders || reply == intent.Undo || t.words.Holds(intent.Work)
	plain := !requests && reply != intent.Pleasantry
	quoted := t.in.Quote.Card
	if t.in.Words != "" && quoted.OpenID == t.in.OpenID && records.Is(action.KindIdea, quoted.Subject) && (plain || quoted.View.AgentAsks) {
		return t.tellAgent(quoted.Subject)
	}
	// An answer may read like an order: 选第二张. One that names its project is an order.
	twofold := requests && top.writes() && !t.words.Holds(intent.Project, intent.Work) && reply != intent.Undo
	busy := t.memory.lastReply().View.Question != nil || quoted.CardKey != "" || t.in.Quote.Message.ID != ""
	asking := t.memory.newest()
	if t.in.Words == "" || !asking.View.AgentAsks || busy || !plain && !twofold {
		return nil, nil
	}
	waiting, err := t.waitingIdeas()
	if err != nil || !slices.ContainsFunc(waiting, func(i idea.Idea) bool { return i.ID.Code() == asking.Subject }) {
		return nil, err
	}
	if plain && len(waiting) == 1 {
		return t.tellAgent(asking.Subject)
	}
	v := view.View{Tone: card.Info, Title: "这句话是对谁说的？", Text: "有 Agent 在等你的答复，所以我还什么都没有做。", Buttons: t.answerButtons(waiting)}
	if !twofold {
		return &v, nil
	}
	offers, err := t.offers(options[:1])
	addOffers(&v, offers)
	return &v, err
}

func (t *turn) tellAgent(code string) (*view.View, error) {
	if len(t.in.Attachments.Assets()) > 0 {
		t.in.Remark(AgentsTakeOnlyText)
	}
	return taken(t.perform(view.NewRequest(idea.Reply.Name, view.Input{"idea_id": code, "content": t.in.Words})))
}

// AgentsTakeOnlyText is the remark on pictures and files that were meant for an agent.
const AgentsTakeOnlyText = "Agent 只收得到文字和链接，图片和文件没有转给它。"

// waitingIdeas returns the speaker's ideas whose agents wait for an answer. A group is not told of them.
func (t *turn) waitingIdeas() ([]idea.Idea, error) {
	if t.InGroup {
		return nil, nil
	}
	found, err := records.Read(t.Reader, idea.List, idea.ListInput{Status: idea.WaitingUser})
	return slices.DeleteFunc(found.Items, func(i idea.Idea) bool { return !i.Mine }), err
}

func (t *turn) answerButtons(waiting []idea.Idea) (buttons []view.Button) {
	for _, i := range view.Head(waiting, maxOffers) {
		answer := view.NewRequest(idea.Reply.Name, view.Input{"idea_id": i.ID.Code(), "content": t.in.Words})
		buttons = append(buttons, view.Personal("答复 "+i.ID.Code()+" "+view.Clip(i.Content, 10), answer))
	}
	return buttons
}

var judges = intent.MustPattern(`^_(?:批准|批了|同意|通过|驳回|打回|不通过)[了吧。!]*$`)

// lookAtWork returns the request that shows an idea or a plan, when the words name one or judge the step just shown.
// Its card has the buttons, and 通过 is kept from passing some product's sample.
func (t *turn) lookAtWork() (view.Request, bool) {
	code := t.words.First(intent.Work).Text
	shown := cmp.Or(t.in.Quote.Card.Subject, t.memory.newest().Subject)
	if code == "" && t.words.Has(judges) && records.Is(action.KindPlan, shown) {
		code = shown
	}
	return view.Request{Verb: "show_work", Said: code}, code != "" && len(t.words) < 16
}

package bot

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/idea"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
)

// answerAgent passes the words to an agent, if they quote its card or follow its question.
func (t *turn) answerAgent(r intent.Reading) (v view, taken bool, err error) {
	plain := r.Intent == intent.None && r.Command == "" && !pleasantry.MatchString(t.words)
	quoted := t.quoted.Card
	if t.words != "" && quoted.OpenID == t.OpenID && is(action.KindIdea, quoted.Subject) && (plain || quoted.View.AgentAsks) {
		return t.tellAgent(quoted.Subject)
	}
	// An answer may read like an order: 选第二张. One that names its project is an order.
	twofold := r.Intent.Writes() && !is(action.KindProject, r.Slots.Project)
	busy := t.latest(questionLife, isReply).View.Question != nil || quoted.CardKey != "" || t.quoted.Message.ID != ""
	if t.words == "" || !t.newest().View.AgentAsks || busy || !plain && !twofold {
		return v, false, nil
	}
	waiting, err := t.waitingIdeas()
	if err != nil || !slices.ContainsFunc(waiting, func(i idea.Idea) bool { return i.ID.Code() == t.newest().Subject }) {
		return v, false, err
	}
	if plain && len(waiting) == 1 {
		return t.tellAgent(t.newest().Subject)
	}
	v = view{Tone: card.Info, Title: "这句话是对谁说的？", Text: "有 Agent 在等你的答复，所以我还什么都没有做。", Buttons: t.answerButtons(waiting)}
	if twofold {
		r.Maybe = []intent.Intent{r.Intent}
		offered, err := t.offer(r)
		v.Buttons = append(v.Buttons, offered.Buttons...)
		return v, true, err
	}
	return v, true, nil
}

func (t *turn) tellAgent(code string) (view, bool, error) {
	t.remarkOnAssets(t.fresh)
	v, err := t.perform(ask(idea.Reply.Name, input{"idea_id": code, "content": t.words}))
	return v, true, err
}

// waitingIdeas returns the speaker's ideas whose agents wait for an answer. A group is not told of them.
func (t *turn) waitingIdeas() ([]idea.Idea, error) {
	if t.InGroup() {
		return nil, nil
	}
	found, err := idea.List.Read(t, t.runner, t.speaker, idea.ListInput{Status: idea.WaitingUser})
	return slices.DeleteFunc(found.Items, func(i idea.Idea) bool { return !i.Mine }), err
}

func (t *turn) answerButtons(waiting []idea.Idea) (buttons []button) {
	for _, i := range head(waiting, mostButtons) {
		answer := ask(idea.Reply.Name, input{"idea_id": i.ID.Code(), "content": t.words})
		buttons = append(buttons, personal("答复 "+i.ID.Code()+" "+clip(i.Content, 10), answer))
	}
	return buttons
}

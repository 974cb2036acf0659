package bot

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
)

// turn is the making of one card: in answer to a burst of messages or a press, or for a notice.
type turn struct {
	context.Context
	*Bot
	conversation

	// key makes the turn's writes happen once, however often it runs.
	key      string
	speaker  action.Actor
	spokenAt time.Time
	memory   memory
	greeted  bool

	words    string
	mentions []feishu.Mention
	quoted   quote
	// fresh is the material of this very turn.
	fresh material

	// about is the project that the request was found to be about.
	about string

	// pressed says that Feishu waits for this turn, and only for three seconds.
	pressed   bool
	addressed bool
	// private moves the reply from a group to the speaker's direct chat.
	private bool
	remarks []string
	// answered holds earlier cards whose buttons this turn has made pointless.
	answered []sentCard
}

func (b *Bot) newTurn(ctx context.Context, c conversation, key string) *turn {
	return &turn{Context: ctx, Bot: b, conversation: c, key: key, spokenAt: b.now(), addressed: !c.inGroup()}
}

func (t *turn) inPublic() bool { return t.inGroup() && !t.private }

// leavesGroup reports that the reply goes to the speaker's direct chat, and not to the group where they spoke.
func (t *turn) leavesGroup() bool { return t.inGroup() && t.private }

// reader holds the rights that the reply is built with.
func (t *turn) reader() action.Actor {
	if t.inPublic() {
		return action.Everyone()
	}
	return t.speaker
}

func (t *turn) asSpeaker() action.Request {
	return action.Request{Actor: t.speaker, Via: action.ViaChat}
}

// respond returns the reply to a burst, or nil for silence. It changes nothing that running it again would double.
func (t *turn) respond(messages []feishu.Message) (*view, error) {
	main := spoken(messages)
	t.words, t.mentions = main.TextWithout(""), main.Mentions
	if t.inGroup() {
		self, err := t.feishu.BotOpenID(t)
		if t.addressed = main.Mentioned(self); !t.addressed {
			return nil, err
		}
		t.words = main.TextWithout(self)
	}
	if delay := time.Since(main.Created); !main.Created.IsZero() && delay > 0 {
		t.spokenAt = t.spokenAt.Add(-delay)
	}
	v, err := t.hear(main, messages)
	if errors.Is(err, errOutsider) {
		return nil, nil
	} else if problem := refusal(err); problem != nil {
		v, err = t.refused(problem)
	}
	if err != nil {
		return nil, err
	}
	v.Said, v.Text = clip(t.words, 500), lines(append([]string{v.Text}, t.remarks...)...)
	if !v.Spent && v.Received.empty() && !t.fresh.empty() {
		v.Received = t.material()
	}
	if t.firstMeeting() {
		v.Note = lines(v.Note, greeting)
	}
	return &v, nil
}

func (t *turn) firstMeeting() bool {
	return !t.greeted && !t.inGroup() && t.speaker.UserID != 0 && !slices.ContainsFunc(t.memory, isReply)
}

// spoken returns the message of a burst that holds its words, or else its last.
func spoken(messages []feishu.Message) feishu.Message {
	if i := slices.IndexFunc(messages, func(m feishu.Message) bool { return !isEnclosure(m) }); i >= 0 {
		return messages[i]
	}
	return messages[len(messages)-1]
}

func (t *turn) hear(main feishu.Message, messages []feishu.Message) (v view, err error) {
	if t.speaker, err = t.member(t, main.Sender, ""); err != nil {
		return v, err
	}
	if t.memory, err = t.recall(t, t.conversation); err != nil {
		return v, err
	}
	for _, m := range messages {
		got, err := t.collect(m)
		if err != nil {
			return v, err
		}
		t.fresh = t.fresh.plus(got).plus(material{Links: t.clipping(m).Links})
	}
	if !main.Kind.Usable() {
		return unusable(main.Kind), nil
	}
	if main.ParentID != "" {
		if t.quoted, err = t.findQuote(main.ParentID); err != nil {
			return v, err
		}
		t.quoted.root = main.ThreadID != ""
	}
	return t.understand()
}

// material is what "these pictures" means: what came in this turn, with what was waiting unless something is quoted.
func (t *turn) material() material {
	if t.quoted.message.ID != "" {
		return t.fresh
	}
	return t.tray().view.Received.plus(t.fresh)
}

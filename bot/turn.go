package bot

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/bot/feishu"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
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

// commit stores the reply in the transaction that marks its messages answered, so there is exactly one.
func (t *turn) commit(messages []feishu.Message, reply *view) error {
	return t.store.Write(t, func(tx *storage.Tx) error {
		q := db.New(tx)
		for _, m := range messages {
			if err := q.MarkAnswered(t, m.ID); err != nil {
				return err
			}
		}
		if reply == nil {
			return nil
		}
		if err := errors.Join(q.MarkGreeted(t, t.GroupID, t.OpenID), t.settle(tx, *reply)); err != nil {
			return err
		}
		to := spoken(messages)
		row := db.AddCardParams{CardKey: t.key, GroupID: t.GroupID, OpenID: t.OpenID, ReplyTo: to.ID, InThread: to.ThreadID != ""}
		return t.addCard(t, q, row, t.forItsChat(*reply))
	})
}

// forItsChat returns the reply or, in a group that may not see it, a pointer to the direct chat.
func (t *turn) forItsChat(reply view) view {
	if !t.inGroup() || !t.private {
		return reply
	}
	// Unseen, it keeps the subject, or the speaker's next "this product" would mean the one before.
	kept := memo{Subject: reply.Subject, Spent: reply.Spent, Wrote: reply.Wrote, Undo: reply.Undo}
	return view{memo: kept, Tone: card.Muted, Text: t.speaker.Name + "，" + toldPrivately + "。"}
}

const toldPrivately = "我私信你了，请到和我的单聊里看"

// settle stores what a reply brings about elsewhere: earlier cards close, and one too private for its group is sent direct.
func (t *turn) settle(tx *storage.Tx, reply view) error {
	q := db.New(tx)
	for _, earlier := range t.answered {
		earlier.view = earlier.view.closed("这一步已经处理过了。")
		if _, err := earlier.revise(t, q); err != nil {
			return err
		}
	}
	if reply.Wrote {
		if err := refreshLater(t, tx, reply.Subject); err != nil {
			return err
		}
	}
	if !t.inGroup() || !t.private {
		return nil
	}
	direct := db.AddCardParams{CardKey: "direct " + t.key, OpenID: t.OpenID}
	if err := errors.Join(t.addCard(t, q, direct, reply), finishLater(t, tx, direct.CardKey, reply)); err != nil {
		return err
	}
	return conversation{OpenID: t.OpenID}.wake(t, tx)
}

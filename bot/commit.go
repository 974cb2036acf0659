package bot

import (
	"errors"

	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/storage"
)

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
	if !t.leavesGroup() {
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
	if !t.leavesGroup() {
		return nil
	}
	direct := db.AddCardParams{CardKey: "direct " + t.OpenID + " " + t.key, OpenID: t.OpenID}
	if err := errors.Join(t.addCard(t, q, direct, reply), finishLater(t, tx, direct.CardKey, reply)); err != nil {
		return err
	}
	return conversation{OpenID: t.OpenID}.wake(t, tx)
}

package inbox

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// commit stores the reply in the transaction that marks its messages answered, so there is exactly one.
func (t *Turn) commit(ctx context.Context, messages []feishu.Message, reply *Reply) error {
	return t.inbox.store.Write(ctx, func(tx *storage.Tx) error {
		q := db.New(tx)
		for _, m := range messages {
			handed, err := json.Marshal(t.handed[m.ID])
			if err != nil {
				return err
			}
			if err := q.MarkAnswered(ctx, m.ID, string(handed)); err != nil {
				return err
			}
		}
		if reply == nil {
			return nil
		}
		if err := errors.Join(q.MarkGreeted(ctx, t.GroupID, t.OpenID), t.settle(ctx, tx, *reply)); err != nil {
			return err
		}
		to := spoken(messages)
		row := db.AddCardParams{CardKey: t.Key, GroupID: t.GroupID, OpenID: t.OpenID, ReplyTo: to.ID}
		if to.ThreadID != "" {
			row.InThread = true
			row.ThreadRoot = to.RootID
		}
		v := t.forItsChat(*reply)
		if t.leavesGroup(*reply) {
			if _, err := q.DirectChat(ctx, t.OpenID); isMissing(err) {
				v.Note = "没收到的话，请在单聊里给我发一句话，我再发给你。"
			}
		}
		return errors.Join(t.inbox.addCard(ctx, q, row, v), t.resendDirect(ctx, tx))
	})
}

// resendDirect follows a direct message with the replies from groups that could not reach its sender. They come after
// it, so that it cannot be taken as an answer to them.
func (t *Turn) resendDirect(ctx context.Context, tx *storage.Tx) error {
	if t.InGroup() {
		return nil
	}
	keys, err := db.New(tx).UnseenDirectCards(ctx, t.OpenID, storage.At(t.inbox.now().Add(-memorySpan)))
	for i := 0; i < len(keys) && err == nil; i++ {
		err = tx.Enqueue(ctx, resendJob{Card: keys[i]})
	}
	return err
}

// leavesGroup reports that the reply goes to the speaker's direct chat, and not to the group where they spoke.
func (t *Turn) leavesGroup(reply Reply) bool { return t.InGroup() && reply.Private }

// forItsChat returns the reply or, in a group that may not see it, a pointer to the direct chat.
func (t *Turn) forItsChat(reply Reply) view.View {
	if !t.leavesGroup(reply) {
		return reply.View
	}
	return view.View{Memo: reply.View.Trace(), Tone: card.Muted, Text: t.Speaker.Name + "，" + toldPrivately + "。"}
}

const toldPrivately = "我私信你了，请到和我的单聊里看"

// settle stores what a reply brings about elsewhere: earlier cards close, and a private one is sent direct.
func (t *Turn) settle(ctx context.Context, tx *storage.Tx, reply Reply) error {
	q := db.New(tx)
	for _, earlier := range reply.Closes {
		earlier.View = earlier.View.Closed("这一步已经处理过了。")
		if _, err := earlier.revise(ctx, q); err != nil {
			return err
		}
	}
	if reply.View.Wrote {
		if err := refreshLater(ctx, tx, reply.View.Subject); err != nil {
			return err
		}
	}
	if !t.leavesGroup(reply) {
		return nil
	}
	direct := db.AddCardParams{CardKey: "direct " + t.OpenID + " " + t.Key, OpenID: t.OpenID}
	if err := t.inbox.addCard(ctx, q, direct, reply.View); err != nil {
		return err
	}
	if err := finishLater(ctx, tx, direct.CardKey, reply.View); err != nil {
		return err
	}
	return Conversation{OpenID: t.OpenID}.wake(ctx, tx)
}

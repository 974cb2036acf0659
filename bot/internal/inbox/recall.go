package inbox

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// MessageRecalled marks the message, even one that has not arrived yet, and leaves the rest to its conversation's
// worker. So a recall takes effect before the person's next message is read.
func (in *Inbox) MessageRecalled(ctx context.Context, id string) error {
	return in.store.Write(ctx, func(tx *storage.Tx) error {
		row, err := db.New(tx).MarkRecalled(ctx, id, storage.At(time.Now()))
		if isMissing(err) {
			return nil
		}
		if err != nil || row.OpenID == "" {
			return err
		}
		return Conversation{row.GroupID, row.OpenID}.wake(ctx, tx)
	})
}

var errRecalled = errors.New("a message was recalled while it was being read")

// checkRecalls looks again at a burst whose downloads took time.
func (t *Turn) checkRecalls(ctx context.Context, messages []feishu.Message) error {
	for _, m := range messages {
		row, err := t.inbox.message(ctx, m.ID)
		if err != nil {
			return err
		}
		if row.Recalled {
			return errRecalled
		}
	}
	return nil
}

// A recall is a message that was taken back, with all that it had handed over.
type recall struct {
	message feishu.Message
	handed  view.Attachments
}

// forget erases a recalled message, and closes the cards that could still save it. What is saved already stays.
func (in *Inbox) forget(ctx context.Context, row db.Inbox) error {
	r := recall{message: storedMessage(row)}
	if err := json.Unmarshal([]byte(row.Attachments), &r.handed); err != nil {
		return err
	}
	// A message is received by the machine's clock, and a card is touched by the studio's.
	since := storage.At(in.now().Add(-time.Since(row.ReceivedAt.Time) - time.Minute))
	return in.store.Write(ctx, func(tx *storage.Tx) error {
		q := db.New(tx)
		replies, err := q.RepliesSince(ctx, row.GroupID, row.OpenID, since)
		for i := 0; i < len(replies) && err == nil; i++ {
			err = r.withdraw(ctx, tx, replies[i])
		}
		if err != nil {
			return err
		}
		return q.ForgetMessage(ctx, row.MessageID)
	})
}

func (r recall) withdraw(ctx context.Context, tx *storage.Tx, row db.Card) error {
	c, err := readCard(row, nil)
	if err != nil || !r.concerns(c) {
		return err
	}
	worthACall := c.View.Wrote || isOpen(c.View)
	c.View = r.without(c.View)
	if _, err := c.revise(ctx, db.New(tx)); err != nil || !worthACall {
		return err
	}
	return tx.Enqueue(ctx, illustrateJob{Card: c.CardKey})
}

// concerns looks for an asset in the whole stored card, because any of its requests may name one.
func (r recall) concerns(c Card) bool {
	if c.View.Pending != nil {
		return false
	}
	named := func(code string) bool { return strings.Contains(c.Body, strconv.Quote(code)) }
	return c.ReplyTo == r.message.ID && (c.View.Wrote || isOpen(c.View)) ||
		slices.ContainsFunc(r.handed.Assets(), named) ||
		!reflect.DeepEqual(r.rest(c.View.Received), c.View.Received)
}

// isOpen reports that a card has something left to press or to answer.
func isOpen(v view.View) bool {
	closed := v.Closed(v.Note)
	closed.Tone = v.Tone
	return !reflect.DeepEqual(closed, v)
}

func (r recall) without(v view.View) view.View {
	v.Received = r.rest(v.Received)
	if v.Wrote {
		v.Note = view.Lines(v.Note, "你撤回消息之前，这一步已经办了。不想要的话，请说「撤销」。")
		return v
	}
	v.Pictures = less(v.Pictures, r.handed.Pictures)
	note := "你撤回的内容不会保存。"
	if !v.Received.Empty() {
		note += "还剩 " + v.Received.String() + "，要放到哪里请直接告诉我。"
	}
	return v.Closed(note)
}

// rest returns the attachments that came from other messages.
func (r recall) rest(a view.Attachments) view.Attachments {
	words := view.Lines(r.message.Text, r.handed.Text)
	a.Pictures = less(a.Pictures, r.handed.Pictures)
	a.Files = less(a.Files, r.handed.Files)
	a.Spreadsheets = less(a.Spreadsheets, r.handed.Files)
	a.Links = slices.DeleteFunc(less(a.Links, r.handed.Links), func(link string) bool {
		return strings.Contains(words, link)
	})
	if words != "" {
		a.Text = strings.Join(less(strings.Split(a.Text, "\n"), strings.Split(words, "\n")), "\n")
	}
	return a
}

func less(list, gone []string) []string {
	return slices.DeleteFunc(slices.Clone(list), func(item string) bool { return slices.Contains(gone, item) })
}

package inbox

import (
	"context"
	"encoding/json"

	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// Quote is the message that the speaker quoted, or that started their thread: a card of the bot's, or someone's message.
type Quote struct {
	Card    Card
	Message feishu.Message
	// Root marks the first message of a thread, which the talk in the thread may have left behind.
	Root bool
}

// findQuote asks Feishu only for a message that the bot has neither sent nor stored.
func (t *Turn) findQuote(ctx context.Context, id string) (found Quote, err error) {
	found.Card, err = readCard(query(ctx, t.inbox, func(q *db.Queries) (db.Card, error) { return q.CardByMessage(ctx, id) }))
	if !isMissing(err) {
		return found, err
	}
	body, err := query(ctx, t.inbox, func(q *db.Queries) (string, error) { return q.InboxMessage(ctx, id) })
	if err == nil {
		err = json.Unmarshal([]byte(body), &found.Message)
	}
	if !isMissing(err) {
		return found, err
	}
	if found.Message, err = t.inbox.feishu.Message(ctx, id); err != nil {
		return found, t.missed(ctx, err, "你引用的消息我读不到，可能已经撤回了。请把内容直接发给我。")
	}
	return found, nil
}

// QuotedFiles downloads the pictures and files of the quoted message. That costs calls, so it waits to be asked for.
func (t *Turn) QuotedFiles(ctx context.Context) (view.Attachments, error) {
	return t.collect(ctx, t.Quote.Message)
}

package inbox

import (
	"context"

	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// Quote is the message that the speaker quoted, or that started their thread: the bot's card, or any other.
type Quote struct {
	Card    Card
	Message feishu.Message
	// Root marks the first message of a thread, which the talk in the thread may have left behind.
	Root bool
}

// findQuote asks Feishu only for a message that the bot has neither sent nor stored.
func (t *Turn) findQuote(ctx context.Context, id string) (found Quote, err error) {
	byMessage := func(q *db.Queries) (db.Card, error) { return q.CardByMessage(ctx, id) }
	found.Card, err = readCard(query(ctx, t.inbox, byMessage))
	if !isMissing(err) {
		return found, err
	}
	found.Message, err = t.inbox.quoted(ctx, id)
	if err != nil {
		return found, t.missed(ctx, err, whyNotQuoted)
	}
	if found.Message.Kind == feishu.KindCard && found.Message.Text == "" {
		t.Remark("你引用的卡片里没有我能读到的文字。请把内容复制给我，或发截图。")
	} else if found.Message.Kind != feishu.KindCard && !found.Message.Kind.Usable() {
		t.Remark("你引用的这种消息我读不了。请把内容用文字、图片或文件发给我。")
	}
	return found, nil
}

func (in *Inbox) quoted(ctx context.Context, id string) (feishu.Message, error) {
	row, err := in.message(ctx, id)
	switch {
	case isMissing(err):
		return in.feishu.Message(ctx, id)
	case err != nil:
		return feishu.Message{}, err
	case row.Recalled:
		return feishu.Message{}, &feishu.Error{Fault: feishu.Recalled, Message: "message " + id + " was recalled"}
	}
	m := storedMessage(row)
	if m.Kind == feishu.KindCard { // Its event held only a digest.
		return in.feishu.Message(ctx, id)
	}
	return m, nil
}

func whyNotQuoted(err error) string {
	switch {
	case feishu.FaultOf(err) == feishu.Recalled:
		return "你引用的消息我读不到，可能已经撤回了。请把内容直接发给我。"
	case feishu.CodeOf(err) == feishu.CodePermissionMissing:
		return "我还没有读取群消息的权限，读不到你引用的消息。请把内容直接发给我，或请管理员给应用开通 im:message.group_msg。"
	case feishu.CodeOf(err) == feishu.CodeScopeMissing:
		return "我还没有读取消息的权限，读不到你引用的消息。请把内容直接发给我，或请管理员运行 lingxi doctor。"
	default:
		return "你引用的消息我没能从飞书取到。请把内容直接发给我。"
	}
}

// QuotedFiles downloads the pictures and files of the quoted message. That costs calls, so it waits to be asked for.
func (t *Turn) QuotedFiles(ctx context.Context) (view.Attachments, error) {
	return t.collect(ctx, t.Quote.Message)
}

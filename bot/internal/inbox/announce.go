package inbox

import (
	"cmp"
	"context"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Announcement is a card that tells news.
type Announcement struct {
	// Key is the same each time that the same news is delivered.
	Key string
	// Build returns the card, and the action that it calls for, if any. A refusal means that the news is not for
	// this reader any more.
	Build func() (v view.View, awaits string, err error)
}

// Announce stores the card on the first attempt, and sends that same card on each.
func (in *Inbox) Announce(ctx context.Context, to Conversation, news Announcement) error {
	c, err := in.card(ctx, news.Key)
	if isMissing(err) {
		if err = in.storeNews(ctx, to, news); err == nil {
			c, err = in.card(ctx, news.Key)
		}
	}
	if err != nil || c.Status == statusSent {
		return action.UnlessRefusal(err)
	}
	if err = in.send(ctx, c); err == nil {
		return nil
	}
	if fault := feishu.FaultOf(err); fault != "" && !feishu.IsTransient(err) {
		err = undeliverable{cmp.Or(reasons[fault], "飞书拒绝发送，请运行 lingxi doctor 检查应用的设置"), err}
	}
	if unmarked := in.markUnseen(ctx, c); unmarked != nil {
		return unmarked
	}
	return err
}

func (in *Inbox) storeNews(ctx context.Context, to Conversation, news Announcement) error {
	v, awaits, err := news.Build()
	if err != nil {
		return err
	}
	return in.store.Write(ctx, func(tx *storage.Tx) error {
		row := db.AddCardParams{CardKey: news.Key, GroupID: to.GroupID, OpenID: to.OpenID, News: true, Awaits: awaits}
		if err := in.addCard(ctx, db.New(tx), row, v); err != nil {
			return err
		}
		return refreshLater(ctx, tx, v.Subject) // News is how the bot learns of what was done on a page.
	})
}

// undeliverable is a refusal by Feishu, in words for the admin's list of notices.
type undeliverable struct {
	reason string
	cause  error
}

var reasons = map[feishu.Fault]string{
	feishu.Unreachable:    "对方不在应用的可用范围内、屏蔽了机器人，或机器人已不在这个群里。请在飞书开发者后台检查可用范围",
	feishu.ChatIDNeeded:   "飞书不让我先给这个人发消息。请让对方给 Hermes 发一句话，之后的通知就能收到",
	feishu.ContentRefused: "飞书的内容审查拦下了这条通知。请在飞书管理后台检查敏感词和数据防泄漏的设置",
	feishu.QuotaSpent:     "飞书本月的调用额度已用完，请升级飞书版本或等到下月 1 日",
}

func (u undeliverable) Error() string   { return u.reason + "（" + u.cause.Error() + "）" }
func (u undeliverable) Unwrap() []error { return []error{notice.ErrUndeliverable, u.cause} }

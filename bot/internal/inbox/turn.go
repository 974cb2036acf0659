package inbox

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// Turn is what one card answers: a burst of messages, a press or a notice.
type Turn struct {
	Conversation

	// Key makes the turn's writes happen once, however often it runs.
	Key      string
	Speaker  action.Actor
	SpokenAt time.Time
	// Recent holds the conversation's latest cards, newest first.
	Recent []Card
	// Greeted says that Hermes has answered this person here before.
	Greeted bool

	Words       string
	Mentions    []feishu.Mention
	Attachments view.Attachments
	Quote       Quote

	inbox     *Inbox
	addressed bool
	remarks   []string
	started   time.Time
	// failures counts the earlier attempts at this turn.
	failures int64
	// handed is what each message of the burst brought, by its id.
	handed map[string]view.Attachments
}

func (in *Inbox) newTurn(c Conversation, key string) *Turn {
	return &Turn{
		Conversation: c, Key: key, SpokenAt: in.now(),
		inbox: in, addressed: !c.InGroup(), started: time.Now(), handed: map[string]view.Attachments{},
	}
}

// Remark adds a line to the reply, whatever that turns out to be.
func (t *Turn) Remark(text string) { t.remarks = view.Union(t.remarks, []string{text}) }

// Remarked reports whether the reply will have a remark.
func (t *Turn) Remarked() bool { return len(t.remarks) > 0 }

// answer returns the reply to a burst, or nil for silence. It changes nothing that running it again would double.
func (t *Turn) answer(ctx context.Context, messages []feishu.Message) (*Reply, error) {
	main := spoken(messages)
	t.Words = main.TextWithout("")
	t.Mentions = main.Mentions
	if t.InGroup() {
		self, err := t.inbox.feishu.BotOpenID(ctx)
		t.addressed = main.Mentioned(self)
		if !t.addressed {
			return nil, err
		}
		t.Words = main.TextWithout(self)
	}
	if !main.Created.IsZero() {
		t.SpokenAt = t.SpokenAt.Add(-max(0, time.Since(main.Created)))
	}
	reply, err := t.hear(ctx, main, messages)
	switch problem := action.Refusal(err); {
	case errors.Is(err, errOutsider):
		return nil, nil
	case problem != nil:
		reply = refused(problem)
	case err != nil:
		return nil, err
	}
	reply.View.Text = view.Lines(append([]string{reply.View.Text}, t.remarks...)...)
	return &reply, nil
}

// spoken returns the message of a burst that holds its words, or else its last.
func spoken(messages []feishu.Message) feishu.Message {
	i := slices.IndexFunc(messages, func(m feishu.Message) bool { return !isEnclosure(m) })
	if i < 0 {
		i = len(messages) - 1
	}
	return messages[i]
}

func (t *Turn) hear(ctx context.Context, main feishu.Message, messages []feishu.Message) (reply Reply, err error) {
	if t.Speaker, err = t.inbox.Member(ctx, main.Sender, ""); err != nil {
		return reply, err
	}
	if t.Recent, err = t.inbox.recent(ctx, t.Conversation); err != nil {
		return reply, err
	}
	for _, m := range messages {
		got, err := t.collect(ctx, m)
		if err != nil {
			return reply, err
		}
		t.handed[m.ID] = got.Plus(view.Attachments{Links: m.Links})
		t.Attachments = t.Attachments.Plus(t.handed[m.ID])
	}
	if !t.Attachments.Empty() || t.Remarked() {
		if err := t.checkRecalls(ctx, messages); err != nil {
			return reply, err
		}
	}
	if !main.Kind.Usable() {
		reply.View = unusable(main.Kind)
		reply.View.Received = t.Attachments
		return reply, nil
	}
	if main.ParentID != "" {
		if t.Quote, err = t.findQuote(ctx, main.ParentID); err != nil {
			return reply, err
		}
		t.Quote.Root = main.ThreadID != ""
	}
	return t.inbox.handler.Answer(ctx, t)
}

func refused(problem *action.Error) Reply {
	return Reply{View: view.View{Tone: card.Warning, Title: "这次没有办成", Text: problem.Message}}
}

func unusable(kind feishu.Kind) view.View {
	v := view.View{Tone: card.Muted, Text: "这种消息我还看不懂。请发文字、图片、文件或链接。"}
	switch kind {
	case feishu.KindAudio:
		v.Text = "飞书没有给我这条语音的文字，我还听不了语音。请打字，或用输入法的语音转文字。"
	case feishu.KindCard:
		v.Text = "这是别的应用的卡片。请引用它，再告诉我要做什么。"
	case kindDamaged:
		v.Text = "这条消息存坏了，我读不出来。请重发一次。"
	case feishu.KindFolder:
		v.Text = "飞书不让机器人读取文件夹。请压缩成一个文件再发。"
	}
	return v
}

func apology() *Reply {
	return &Reply{View: view.View{
		Tone:  card.Danger,
		Title: "出了点问题",
		Text:  "这条消息没有处理完。请先问一下进度，确认没有生效再重发；一直不行请联系管理员查看日志。",
	}}
}

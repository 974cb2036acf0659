package inbox_test

import (
	"context"
	"log/slog"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/bot/internal/inbox"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

const page = "https://lingxi.example/p/1"

// studio is the real inbox, client and backend on the emulator, with an echo for a conversation.
type studio struct {
	*backendtest.Studio

	t      *testing.T
	ctx    context.Context
	feishu *emulator.Emulator
	inbox  *inbox.Inbox
	owner  *emulator.User
	direct emulator.Chat
	group  emulator.Chat
}

func newStudio(t *testing.T) *studio {
	t.Helper()
	return openStudio(t, storage.Config{Dir: t.TempDir()})
}

func openStudio(t *testing.T, where storage.Config) *studio {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), storagetest.Patience)
	t.Cleanup(cancel)
	log := slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	s := &studio{t: t, ctx: ctx, Studio: backendtest.Open(t, where, backend.Config{})}
	s.feishu = emulator.New(emulator.Config{AppID: "cli_test", AppSecret: "secret", VerificationToken: "token"})
	server := httptest.NewServer(s.feishu)
	t.Cleanup(server.Close)
	t.Cleanup(s.feishu.Close)
	s.owner = s.feishu.AddAccount(emulator.Account{OpenID: "ou_owner", Name: s.Owner.Name})
	s.direct = s.owner.Direct()
	s.group = s.owner.In(s.feishu.AddGroup("产品群", s.owner))

	client, err := feishu.New(feishu.Config{
		AppID: "cli_test", AppSecret: "secret", BaseURL: server.URL, VerificationToken: "token", Logger: log,
	})
	s.check(err)
	s.inbox = inbox.New(inbox.Config{
		Backend: s.Backend, Store: s.Store, Feishu: client, AppID: "cli_test", Handler: echo{}, Log: log,
	})
	s.inbox.Linger = 10 * time.Millisecond
	queue := s.Store.NewQueue(log)
	s.inbox.Serve(queue)
	s.check(queue.Start(ctx))
	t.Cleanup(func() { s.check(queue.Stop(context.WithoutCancel(ctx))) })

	handler, err := client.Webhook(s.inbox)
	s.check(err)
	webhook := httptest.NewServer(handler)
	t.Cleanup(webhook.Close)
	s.check(s.feishu.UseWebhook(ctx, webhook.URL))
	return s
}

// echo repeats what it is given. Like the real conversation, it keeps attachments from one card to the next.
type echo struct{}

func (echo) AwaitsAttachments(words string) bool {
	if words == "炸" {
		panic(words)
	}
	return false
}

func (echo) Answer(_ context.Context, t *inbox.Turn) (inbox.Reply, error) {
	v := view.View{Title: "收到"}
	if len(t.Recent) > 0 {
		v.Received = t.Recent[0].View.Received
	}
	v.Received = v.Received.Plus(t.Attachments)
	v.Wrote = strings.HasPrefix(t.Words, "记")
	v.Text = view.Lines(t.Words, v.Received.String(), t.Quote.Message.Text)
	v.Buttons = []view.Button{
		{Label: "快办", Request: &view.Request{}}, {Label: "慢办", Request: &view.Request{}}, {Label: "打开", URL: page},
	}
	return inbox.Reply{View: v, Private: strings.Contains(t.Words, "私下")}, nil
}

func (echo) Press(_ context.Context, _ *inbox.Turn, press inbox.Press) (inbox.Reply, error) {
	v := view.View{Title: "办好了", Buttons: press.Card.View.Buttons}
	if press.Button.Label == "慢办" {
		v = view.View{Title: "正在处理", Text: press.Card.View.Text}
		v.Pending = press.Button.Request
	}
	return inbox.Reply{View: v}, nil
}

func (echo) Resume(_ context.Context, _ *inbox.Turn, waiting view.View) (inbox.Reply, error) {
	return inbox.Reply{View: view.View{Title: "办好了", Text: waiting.Text}}, nil
}

func (echo) Outdated(context.Context, *inbox.Turn, inbox.Card) (string, error) { return "", nil }

// sees waits until a message of the bot's in the chat shows the words, and returns it.
func (s *studio) sees(chat emulator.Chat, words string) emulator.Message {
	s.t.Helper()
	for s.ctx.Err() == nil {
		for _, m := range slices.Backward(fromBot(chat)) {
			if strings.Contains(m.Text, words) {
				return m
			}
		}
		time.Sleep(10 * time.Millisecond)
	}
	s.t.Fatalf("nothing shows %q among %+v", words, fromBot(chat))
	return emulator.Message{}
}

func fromBot(chat emulator.Chat) []emulator.Message {
	return slices.DeleteFunc(chat.Messages(), func(m emulator.Message) bool { return !m.FromBot })
}

func (s *studio) say(words string) emulator.Message {
	s.t.Helper()
	s.direct.Say(words)
	return s.sees(s.direct, words)
}

func (s *studio) press(m emulator.Message, label string) string {
	s.t.Helper()
	toast, err := s.direct.Press(s.ctx, m, label)
	s.check(err)
	return toast.Text
}

// held has Feishu keep the events back until prepare has set the scene.
func (s *studio) held(prepare func()) {
	s.feishu.Hold()
	prepare()
	s.feishu.Release()
}

func (s *studio) announce(text string) error {
	return s.inbox.Announce(s.ctx, inbox.Conversation{OpenID: s.owner.OpenID}, inbox.Announcement{
		Key:   "news",
		Build: func() (view.View, string, error) { return view.View{Text: text}, "", nil },
	})
}

func (s *studio) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

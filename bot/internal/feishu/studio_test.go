package feishu_test

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"io"
	"log/slog"
	"net/http/httptest"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
)

const (
	appID      = "cli_test"
	appSecret  = "secret"
	token      = "verification-token"
	encryptKey = "encrypt-key"
)

var quiet = slog.New(slog.DiscardHandler)

// A studio is the real client on an emulated tenant. It is also the client's Handler, and records what it is given.
type studio struct {
	*emulator.Emulator
	t        *testing.T
	ctx      context.Context
	config   feishu.Config
	client   *feishu.Client
	designer *emulator.User
	counted  atomic.Int64

	mu        sync.Mutex
	messages  []feishu.Message
	left      []string
	recalled  []string
	onMessage func(feishu.Message) error
	onPress   func(context.Context, feishu.CardPress) (feishu.CardResponse, error)
}

func newStudio(t *testing.T, token, key string) *studio {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Minute)
	t.Cleanup(cancel)
	s := &studio{t: t, ctx: ctx, Emulator: emulator.New(emulator.Config{
		AppID: appID, AppSecret: appSecret, VerificationToken: token, EncryptKey: key, Logger: quiet,
	})}
	server := httptest.NewServer(s.Emulator)
	t.Cleanup(server.Close)
	t.Cleanup(s.Close)
	s.designer = s.AddAccount(emulator.Account{Name: "设计师"})
	s.config = feishu.Config{
		AppID: appID, AppSecret: appSecret, BaseURL: server.URL, VerificationToken: token, EncryptKey: key, Logger: quiet,
		OnCountedCall: func(context.Context) { s.counted.Add(1) },
	}
	s.client = must(feishu.New(s.config))(t)
	return s
}

// inEveryMode runs a test once for each way that events can arrive.
func inEveryMode(t *testing.T, test func(*testing.T, *studio)) {
	t.Run("long connection", func(t *testing.T) {
		s := newStudio(t, "", "")
		s.listen()
		test(t, s)
	})
	for name, secrets := range map[string][2]string{
		"webhook with token": {token, ""}, "webhook with key": {"", encryptKey}, "webhook with both": {token, encryptKey},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStudio(t, secrets[0], secrets[1])
			server := httptest.NewServer(must(s.client.Webhook(s))(t))
			t.Cleanup(server.Close)
			check(t, s.UseWebhook(s.ctx, server.URL))
			test(t, s)
		})
	}
}

// listen returns a function that cancels Listen and gives its result.
func (s *studio) listen() (stop func() error) {
	ctx, cancel := context.WithCancel(s.ctx)
	done := make(chan error, 1)
	go func() { done <- s.client.Listen(ctx, s) }()
	stop = sync.OnceValue(func() error {
		cancel()
		return <-done
	})
	s.t.Cleanup(func() { check(s.t, stop()) })
	check(s.t, s.Connected(s.ctx))
	return stop
}

func (s *studio) MessageReceived(_ context.Context, m feishu.Message) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.messages = append(s.messages, m)
	if s.onMessage != nil {
		return s.onMessage(m)
	}
	return nil
}

func (s *studio) CardPressed(ctx context.Context, press feishu.CardPress) (feishu.CardResponse, error) {
	s.mu.Lock()
	onPress := s.onPress
	s.mu.Unlock()
	return onPress(ctx, press)
}

func (s *studio) MessageRecalled(_ context.Context, id string) error {
	s.set(func() { s.recalled = append(s.recalled, id) })
	return nil
}

func (s *studio) UserLeft(_ context.Context, openID string) error {
	s.set(func() { s.left = append(s.left, openID) })
	return nil
}

func (s *studio) set(edit func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	edit()
}

// heard waits for every pending event, and returns the messages handled since it was last called.
func (s *studio) heard() (messages []feishu.Message) {
	s.t.Helper()
	check(s.t, s.Delivered(s.ctx))
	s.set(func() { messages, s.messages = slices.Clone(s.messages), nil })
	return messages
}

func (s *studio) heardOne() feishu.Message {
	s.t.Helper()
	messages := s.heard()
	if len(messages) != 1 {
		s.t.Fatalf("heard %d messages, want 1: %+v", len(messages), messages)
	}
	return messages[0]
}

func (s *studio) tell(message feishu.Outgoing) error {
	_, err := s.client.Send(s.ctx, s.designer.OpenID, message)
	return err
}

// show sends a message to the designer and returns what they see.
func (s *studio) show(message feishu.Outgoing) emulator.Message {
	s.t.Helper()
	check(s.t, s.tell(message))
	return must(s.designer.Direct().Next(s.ctx))(s.t)
}

func (s *studio) read(download *feishu.Download, err error) []byte {
	s.t.Helper()
	check(s.t, err)
	defer download.Close()
	return must(io.ReadAll(download))(s.t)
}

func picture(width int) []byte {
	var data bytes.Buffer
	_ = png.Encode(&data, image.NewGray(image.Rect(0, 0, width, 1)))
	return data.Bytes()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

package bot_test

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/imagegen"
	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/bot"
	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

// options are the ways in which a test's studio may differ from the plainest one.
type options struct {
	store  storage.Config
	model  *model.Client
	budget int64
	// notices and images turn on the delivery of notices and the image provider.
	notices, images bool
	// node is the address of a chain's node.
	node string
	// socket takes events by long connection instead of webhook.
	socket bool
}

// studio is the real bot and backend, talking through the real SDK to the emulator.
type studio struct {
	*backendtest.Studio

	t           *testing.T
	ctx         context.Context
	options     options
	feishu      *emulator.Emulator
	config      bot.App
	bot         *bot.Bot
	people      map[string]*emulator.User
	ownersAgent action.Actor
	// intercept, if set, sees each call to Feishu first, and reports whether it has answered it.
	intercept atomic.Pointer[func(http.ResponseWriter, *http.Request) bool]
	stop      func()
}

func newStudio(t *testing.T, o options) *studio {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), storagetest.Patience)
	t.Cleanup(cancel)
	s := &studio{t: t, ctx: ctx, options: o, people: map[string]*emulator.User{}, feishu: emulator.New(emulator.Config{
		AppID: "cli_test", AppSecret: "secret", VerificationToken: "token", ImageAPIKey: "key", Logger: slog.New(slog.DiscardHandler),
	})}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if intercept := s.intercept.Load(); intercept == nil || !(*intercept)(w, r) {
			s.feishu.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	t.Cleanup(s.feishu.Close)
	s.config = bot.App{AppID: "cli_test", AppSecret: "secret", BaseURL: server.URL, VerificationToken: "token"}

	cfg := backend.Config{Model: o.model, ChainRPCURL: o.node}
	if o.images {
		cfg.Images = must(imagegen.New(imagegen.Config{Provider: "openai", URL: server.URL + "/v1", Key: "key", Model: "placeholder"}))(t)
	}
	if o.store.Dir == "" {
		o.store.Dir = t.TempDir()
	}
	s.Studio = backendtest.Open(t, o.store, cfg)
	s.stop = s.startNode()
	return s
}

// startNode starts a bot with a queue of its own, which from now on gets the events.
func (s *studio) startNode() (stop func()) {
	log := slog.New(slog.NewTextHandler(s.t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	hermes := must(bot.New(bot.Config{
		Backend: s.Backend, Store: s.Store, App: s.config, Model: s.options.model, ModelBudget: cmp.Or(s.options.budget, 100), Log: log,
	}))(s.t)
	hermes.SetLinger(10 * time.Millisecond)
	s.bot = hermes
	var deliver notice.Deliverer
	if s.options.notices {
		deliver = hermes.Deliverer()
	}
	queue := s.Store.NewQueue(log)
	s.Serve(queue, deliver)
	hermes.Serve(queue)
	check(s.t, queue.Start(s.ctx))

	var hangUp func()
	if s.options.socket {
		ctx, cancel := context.WithCancel(s.ctx)
		done := make(chan error)
		go func() { done <- hermes.Listen(ctx) }()
		hangUp = func() { cancel(); check(s.t, <-done) }
		check(s.t, s.feishu.Connected(s.ctx))
	} else {
		server := httptest.NewServer(hermes.Webhook())
		hangUp = server.Close
		check(s.t, s.feishu.UseWebhook(s.ctx, server.URL))
	}
	stop = sync.OnceFunc(func() {
		hangUp()
		abruptly, cancel := context.WithCancel(context.Background())
		cancel()
		check(s.t, queue.Stop(abruptly))
	})
	s.t.Cleanup(stop)
	return stop
}

func (s *studio) restart() {
	s.stop()
	s.stop = s.startNode()
}

// account returns the Feishu account of one of the studio's people.
func (s *studio) account(actor action.Actor) *emulator.User {
	if s.people[actor.Name] == nil {
		role := "owner"
		if actor.UserID != s.Owner.UserID {
			role = string(actor.Roles[len(actor.Roles)-1])
		}
		s.people[actor.Name] = s.feishu.AddAccount(emulator.Account{OpenID: "ou_" + role, Name: actor.Name})
	}
	return s.people[actor.Name]
}

func (s *studio) direct(actor action.Actor) chat { return chat{s.account(actor).Direct(), s} }

// group returns a new group as each of its members sees it.
func (s *studio) group(members ...action.Actor) (chats []chat) {
	var accounts []*emulator.User
	for _, member := range members {
		accounts = append(accounts, s.account(member))
	}
	group := s.feishu.AddGroup("产品群", accounts...)
	for _, account := range accounts {
		chats = append(chats, chat{account.In(group), s})
	}
	return chats
}

// hold stops Feishu's answers to calls whose path holds part. reached closes at the first, and release lets them all go.
func (s *studio) hold(part string) (reached <-chan struct{}, release func()) {
	first, gate := make(chan struct{}), make(chan struct{})
	arrive, release := sync.OnceFunc(func() { close(first) }), sync.OnceFunc(func() { close(gate) })
	s.intercept.Store(new(func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.Contains(r.URL.Path, part) {
			arrive()
			<-gate
		}
		return r.Context().Err() != nil
	}))
	s.t.Cleanup(release)
	return first, release
}

func (s *studio) await(done <-chan struct{}) {
	s.t.Helper()
	select {
	case <-done:
	case <-s.ctx.Done():
		s.t.Fatal("waited in vain")
	}
}

func (s *studio) eventually(what string, holds func() bool) {
	s.t.Helper()
	storagetest.Await(s.t, what, holds)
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

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

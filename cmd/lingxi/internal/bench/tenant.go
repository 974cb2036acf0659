package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"sync"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
)

// event is a webhook request as the emulator made it, encrypted and signed.
type event struct {
	header http.Header
	body   []byte
}

// tenant is the Feishu emulator, with a relay between its events and the servers.
type tenant struct {
	*emulator.Emulator

	api, relay *httptest.Server
	deliver    func(context.Context, event, check) error

	mu      sync.Mutex
	holding bool
	held    []event
}

var app = emulator.Config{AppID: "cli_bench", AppSecret: "secret", VerificationToken: "token", EncryptKey: "key"}

func newTenant(deliver func(context.Context, event, check) error) *tenant {
	t := &tenant{Emulator: emulator.New(app), deliver: deliver}
	t.api, t.relay = httptest.NewServer(t.Emulator), httptest.NewServer(http.HandlerFunc(t.pass))
	return t
}

func (t *tenant) settings() []string {
	return []string{
		"FEISHU_MODE=webhook", "FEISHU_BASE_URL=" + t.api.URL, "FEISHU_APP_ID=" + app.AppID, "FEISHU_APP_SECRET=" + app.AppSecret,
		"FEISHU_VERIFICATION_TOKEN=" + app.VerificationToken, "FEISHU_ENCRYPT_KEY=" + app.EncryptKey,
	}
}

func (t *tenant) connect(ctx context.Context) error { return t.UseWebhook(ctx, t.relay.URL) }

func (t *tenant) close() {
	t.Close()
	t.relay.Close()
	t.api.Close()
}

func (t *tenant) pass(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if e := (event{r.Header.Clone(), body}); err == nil && !t.hold(e) {
		err = t.deliver(r.Context(), e, func(answer []byte) error {
			_, err := w.Write(answer)
			return err
		})
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
	}
}

func (t *tenant) hold(e event) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.holding {
		t.held = append(t.held, e)
	}
	return t.holding
}

// record returns the events that talk causes, undelivered. The emulator alone would send them one at a time.
func (t *tenant) record(ctx context.Context, talk func()) ([]event, error) {
	t.setHolding(true)
	talk()
	err := t.Delivered(ctx)
	return t.setHolding(false), err
}

func (t *tenant) setHolding(holding bool) (held []event) {
	t.mu.Lock()
	defer t.mu.Unlock()
	held, t.held, t.holding = t.held, nil, holding
	return held
}

// chats returns the direct chats of new people, whom Hermes has met.
func (t *tenant) chats(ctx context.Context, name string, count int) ([]emulator.Chat, error) {
	chats := make([]emulator.Chat, count)
	for i := range chats {
		chats[i] = t.AddAccount(emulator.Account{Name: fmt.Sprint(name, i)}).Direct()
	}
	return chats, inParallel(ctx, count, func(ctx context.Context, n int) error {
		return exchange(ctx, chats[n], phrase{"帮助", "灵感"})
	})
}

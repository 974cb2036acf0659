// Package emulator stands in for Feishu, for tests and for the demo.
//
// It serves the endpoints that package feishu calls and refuses what Feishu refuses, with Feishu's codes. It delivers
// events by long connection or webhook, and fails in Feishu's ways when told to. Tests act as people through [User] and
// [Chat]; people use the chat page at "/", where "/?as=OPEN_ID" chooses the account that the browser signs in as.
// It also draws placeholder pictures behind an OpenAI-compatible endpoint at "/v1".
//
// Mount it at the root of a loopback server of its own. Messages live in memory, and their ids are never used again.
package emulator

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"
)

// The emulated app's own names.
const (
	// botName is how a message mentions the bot: "@Hermes".
	botName = "Hermes"
	// BotOpenID is the bot's open_id.
	BotOpenID = "ou_hermes"
	// TenantKey is the tenant that owns the app.
	TenantKey = "tenant_studio"
)

// Config is what the developer console would hold.
type Config struct {
	AppID     string
	AppSecret string
	// VerificationToken is put in every event. With an EncryptKey, webhook events are also encrypted and signed.
	VerificationToken string
	EncryptKey        string
	// AllGroupMessages grants the scope that delivers group messages which do not mention the bot.
	AllGroupMessages bool
	// ImageAPIKey is the bearer key of the image endpoint, which is off without one.
	ImageAPIKey string
	// UploadDir, if set, keeps the bot's uploads, so that stored image keys outlast a restart as they do in Feishu.
	UploadDir string
	// Logger defaults to slog.Default().
	Logger *slog.Logger
}

// Emulator is one Feishu tenant with one app. It is safe for concurrent use.
type Emulator struct {
	config  Config
	handler http.Handler
	life    context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup

	mu      sync.Mutex // guards all that follows, and every user, room and message
	changed chan struct{}
	version string // names the present state for the chat page

	users    []*User
	rooms    []*room
	messages map[string]*message
	uuids    map[string]*message
	uploads  map[string][]byte

	token     tenantToken
	tokens    map[string]time.Time // expiry, by token
	redirects []string
	grants    map[string]*grant
	sessions  map[string]*User // by user access token

	outbox     outbox
	webhookURL string
	tickets    map[string]bool
	sockets    []*socket

	registration registration
	draft        Version
	published    Version
	inReview     bool

	guide    Guide
	policy   Policy
	revoked  []string
	faults   faults
	requests map[string]int
	counted  int
}

// New starts an emulator with no accounts. Close it when done.
func New(config Config) *Emulator {
	config.Logger = cmp.Or(config.Logger, slog.Default())
	e := &Emulator{
		config:   config,
		changed:  make(chan struct{}),
		version:  newID(""),
		messages: map[string]*message{},
		uuids:    map[string]*message{},
		uploads:  map[string][]byte{},
		tokens:   map[string]time.Time{},
		grants:   map[string]*grant{},
		sessions: map[string]*User{},
		tickets:  map[string]bool{},
		requests: map[string]int{},
	}
	e.life, e.stop = context.WithCancel(context.Background())
	mux := http.NewServeMux()
	e.routeAPI(mux)
	e.routePage(mux)
	mux.HandleFunc("POST /v1/images/generations", e.drawImages)
	mux.HandleFunc("POST /v1/images/edits", e.drawImages)
	e.handler = http.NewCrossOriginProtection().Handler(mux)
	e.workers.Go(e.deliverEvents)
	return e
}

// ServeHTTP answers only under a loopback name, since whoever reaches the emulator can act as any account.
func (e *Emulator) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if host := (&url.URL{Host: r.Host}).Hostname(); host != "localhost" && !net.ParseIP(host).IsLoopback() {
		http.Error(w, "演示只能在本机打开，请改用 127.0.0.1 或 localhost", http.StatusForbidden)
		return
	}
	w.Header().Set("X-Content-Type-Options", "nosniff")
	e.handler.ServeHTTP(w, r)
}

// Close stops deliveries, drops connections and ends every wait. Call it before shutting the server down, which would
// otherwise wait for the chat page's open requests.
func (e *Emulator) Close() {
	e.stop()
	e.dropConnections()
	e.workers.Wait()
}

// change runs edit under the lock, then wakes everything that waits.
func (e *Emulator) change(edit func()) {
	e.mu.Lock()
	defer e.mu.Unlock()
	edit()
	e.version = newID("")
	close(e.changed)
	e.changed = make(chan struct{})
}

var errClosed = errors.New("the emulator is closed")

// await returns once ready, which runs under the lock, has reported true.
func (e *Emulator) await(ctx context.Context, ready func() bool) error {
	for {
		e.mu.Lock()
		done, changed := ready(), e.changed
		e.mu.Unlock()
		if done {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		case <-e.life.Done():
			return errClosed
		}
	}
}

// An object is a JSON object on the wire.
type object = map[string]any

// newID is unique across restarts.
func newID(prefix string) string { return prefix + strings.ToLower(rand.Text()) }

// stableID is the same for the same name after a restart.
func stableID(prefix, name string) string {
	sum := sha256.Sum256([]byte(name))
	return prefix + hex.EncodeToString(sum[:16])
}

// Package bot is Hermes, the conversation in Feishu. It only wires the parts: the inbox carries messages and cards,
// the dialog decides what to say, and the verbs are what a person can ask for.
package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/bot/internal/inbox"
	"github.com/lingxi-zaowu/lingxi/bot/internal/verbs"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// App is a self-built app on Feishu or Lark, as its developer console describes it.
type App struct {
	AppID     string
	AppSecret string
	// BaseURL is that of Feishu (the default), of Lark or of an emulator.
	BaseURL string
	// VerificationToken and EncryptKey authenticate webhook events. A long connection needs neither.
	VerificationToken string
	EncryptKey        string
}

// Config is what the bot works with.
type Config struct {
	Backend *backend.Backend
	Store   *storage.Store
	App     App
	// Model reads what the ranker is unsure of. It may be nil. ModelBudget is how often it may be asked in a day.
	Model       *model.Client
	ModelBudget int64
	// Log defaults to [slog.Default].
	Log *slog.Logger
}

// Bot is one studio's Hermes. It is safe for concurrent use.
type Bot struct {
	runner *action.Runner
	people *team.Directory
	feishu *feishu.Client
	dialog *dialog.Dialog
	inbox  *inbox.Inbox
	log    *slog.Logger
}

// New checks the configuration. It makes no network call.
func New(cfg Config) (*Bot, error) {
	b := &Bot{runner: cfg.Backend.Runner, people: cfg.Backend.People, log: cmp.Or(cfg.Log, slog.Default())}
	ranker, err := verbs.Ranker()
	if err != nil {
		return nil, err
	}
	b.feishu, err = feishu.New(feishu.Config{
		AppID:             cfg.App.AppID,
		AppSecret:         cfg.App.AppSecret,
		BaseURL:           cfg.App.BaseURL,
		VerificationToken: cfg.App.VerificationToken,
		EncryptKey:        cfg.App.EncryptKey,
		Logger:            b.log,
		OnCountedCall:     b.countCall,
	})
	if err != nil {
		return nil, err
	}
	b.dialog = dialog.New(dialog.Config{
		Backend:     cfg.Backend,
		Store:       cfg.Store,
		Verbs:       verbs.All(),
		Ranker:      ranker,
		Model:       cfg.Model,
		ModelBudget: cfg.ModelBudget,
		Log:         b.log,
	})
	b.inbox = inbox.New(inbox.Config{
		Backend: cfg.Backend,
		Store:   cfg.Store,
		Feishu:  b.feishu,
		AppID:   cfg.App.AppID,
		Handler: b.dialog,
		Log:     b.log,
	})
	return b, nil
}

// WriteIntent writes what the words of a message alone ask for, as one line of JSON with "intent" and "slots".
// Dates are relative to now, in its zone.
func WriteIntent(w io.Writer, message string, now time.Time) error {
	ranker, err := verbs.Ranker()
	if err != nil {
		return err
	}
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	return out.Encode(verbs.Read(ranker, message, now))
}

// Serve makes the queue run the bot's jobs.
func (b *Bot) Serve(queue *storage.Queue) { b.inbox.Serve(queue) }

// Unanswered returns how many stored messages wait for an answer, and how long the oldest has waited.
func (b *Bot) Unanswered(ctx context.Context) (messages int64, longest time.Duration, err error) {
	return b.inbox.Unanswered(ctx)
}

// AuthURL is where a browser signs in with Feishu. The caller binds state to the browser.
func (b *Bot) AuthURL(redirect, state string) string { return b.feishu.AuthURL(redirect, state) }

// Identify returns the person whose browser came back from Feishu to redirect with the code.
func (b *Bot) Identify(ctx context.Context, code, redirect string) (action.Actor, error) {
	return b.inbox.Identify(ctx, code, redirect)
}

// Deliverer sends the backend's notices as cards.
func (b *Bot) Deliverer() notice.Deliverer {
	return func(ctx context.Context, delivery notice.Delivery) error {
		to := inbox.Conversation{GroupID: delivery.ChatID, OpenID: delivery.OpenID}
		for _, news := range b.dialog.Announcements(ctx, delivery) {
			if err := b.inbox.Announce(ctx, to, news); err != nil {
				return err
			}
		}
		return nil
	}
}

// Webhook is the endpoint for events and card callbacks. With neither a verification token nor an encrypt key,
// it cannot tell Feishu from a forger, and refuses everything.
func (b *Bot) Webhook() http.Handler {
	handler, err := b.feishu.Webhook(b.inbox)
	if err == nil {
		return handler
	}
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { http.Error(w, err.Error(), http.StatusForbidden) })
}

// Listen takes events from a long connection until ctx ends. It fails only if Feishu refuses the app itself.
func (b *Bot) Listen(ctx context.Context) error { return b.feishu.Listen(ctx, b.inbox) }

// ChatURL opens the chat with Hermes in the Feishu or Lark client.
func (b *Bot) ChatURL() string { return b.feishu.ChatURL() }

func (b *Bot) countCall(ctx context.Context) {
	if err := notice.CountCall(context.WithoutCancel(ctx), b.runner); err != nil {
		b.log.WarnContext(ctx, "cannot count a call to Feishu", "error", err)
	}
}

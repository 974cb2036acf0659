// Package inbox carries messages in and cards out. It stores, orders, batches, sends and retries, and leaves
// what to say to its [Handler].
//
// A message is stored and acknowledged. One job for each conversation then has it answered. Cards are stored before
// they are sent, and the latest ones are all that a conversation remembers, so a restart or another node carries on
// where this one stopped.
package inbox

import (
	"context"
	"log/slog"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Handler is the conversation. Each method may run again for the same turn, and must then write nothing twice.
type Handler interface {
	// AwaitsAttachments reports whether pictures and files sent just after these words belong to them.
	AwaitsAttachments(words string) bool
	// Answer replies to a burst of messages.
	Answer(ctx context.Context, t *Turn) (Reply, error)
	// Press makes a button's request while Feishu waits. It may leave the request pending on its reply.
	// A refusal that it returns becomes a toast.
	Press(ctx context.Context, t *Turn, press Press) (Reply, error)
	// Resume makes the request that a view holds as pending.
	Resume(ctx context.Context, t *Turn, waiting view.View) (Reply, error)
	// Outdated says why a notice no longer calls for the speaker's step, or returns "" while it does.
	Outdated(ctx context.Context, t *Turn, notice Card) (string, error)
}

// Press is a button that was pressed on a card.
type Press struct {
	Card   Card
	Button view.Button
	// Form holds what was filled in, when the button sends a form.
	Form map[string]string
}

// Reply is a handler's answer.
type Reply struct {
	View view.View
	// Private moves the reply from a group to the speaker's direct chat.
	Private bool
	// Closes holds earlier cards whose buttons the reply has made pointless.
	Closes []Card
	// Toast is shown to whoever pressed a button.
	Toast string
}

// Config is what an inbox works with.
type Config struct {
	Backend *backend.Backend
	Store   *storage.Store
	Feishu  *feishu.Client
	AppID   string
	Handler Handler
	Log     *slog.Logger
}

// Inbox is a [feishu.Handler]. It is safe for concurrent use.
type Inbox struct {
	// Linger is how long after a picture another may still belong to the same burst.
	Linger time.Duration

	backend *backend.Backend
	runner  *action.Runner
	store   *storage.Store
	feishu  *feishu.Client
	appID   string
	handler Handler
	log     *slog.Logger
}

// New returns an inbox. It makes no network call.
func New(cfg Config) *Inbox {
	return &Inbox{
		Linger:  2 * time.Second,
		backend: cfg.Backend,
		runner:  cfg.Backend.Runner,
		store:   cfg.Store,
		feishu:  cfg.Feishu,
		appID:   cfg.AppID,
		handler: cfg.Handler,
		log:     cfg.Log,
	}
}

// Serve makes the queue run the inbox's jobs.
func (in *Inbox) Serve(queue *storage.Queue) {
	storage.Handle(queue, in.converse)
	storage.OnCrashes(queue, in.skip)
	storage.Handle(queue, in.resend)
	storage.Handle(queue, in.finish)
	storage.OnCrashes(queue, in.abandon)
	storage.Handle(queue, in.refresh)
	storage.Handle(queue, in.illustrate)
	storage.Handle(queue, in.prune)
	storage.Handle(queue, func(ctx context.Context, _ sweepJob, _ storage.Attempt) error { return in.Sweep(ctx) })
	queue.Every(sweepInterval, sweepJob{})
	queue.Every(24*time.Hour, pruneJob{})
}

func (in *Inbox) now() time.Time { return in.runner.Now().In(in.runner.Zone) }

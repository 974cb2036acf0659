// Package backend puts the business verbs together: the catalogue of actions, the runner that calls them,
// and the jobs that they leave behind. Chat, pages and the API all go through it.
package backend

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/chain"
	"github.com/lingxi-zaowu/lingxi/backend/agent/idea"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/imagegen"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/internal/services"
	"github.com/lingxi-zaowu/lingxi/backend/internal/signing"
	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/reminder"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

//go:generate go run ./internal/reference ../docs/reference/actions.md

// Config describes the installation.
type Config struct {
	// PublicURL is where browsers reach the server.
	PublicURL string
	// Zone is the studio's time zone. The default is UTC.
	Zone *time.Location
	// Now is the clock. The default is [time.Now].
	Now func() time.Time
	// Images draws concepts. When it is nil, they are uploaded.
	Images imagegen.Provider
	// Model writes drafts. When it is nil, they are built from templates.
	Model *model.Client
	// ChainRPCURL is the JSON-RPC node that chain tasks read from, if there is one.
	ChainRPCURL string
	// FeishuQuota is how many calls a month the tenant's Feishu plan allows, if that is known.
	FeishuQuota int64
	// Internet fetches the links that people save. The default reaches only public addresses.
	Internet http.RoundTripper
}

// Backend is one studio's backend. It is safe for concurrent use.
type Backend struct {
	// Runner runs the actions.
	Runner *action.Runner
	// People turns credentials into actors.
	People *team.Directory
	// Files takes uploads and serves them.
	Files *asset.Library

	cfg Config
}

// New returns the backend on a store.
func New(ctx context.Context, store *storage.Store, cfg Config) (*Backend, error) {
	site := action.Site{PublicURL: strings.TrimRight(cfg.PublicURL, "/"), Zone: cmp.Or(cfg.Zone, time.UTC), Now: cfg.Now}
	if site.Now == nil {
		site.Now = time.Now
	}
	outside := services.Set{Model: cfg.Model, ChainNode: cfg.ChainRPCURL != "", FeishuQuota: cfg.FeishuQuota}
	if cfg.Images != nil {
		outside.ImageModel = cfg.Images.Model()
	}
	site.Services = outside
	runner := action.NewRunner(store, site, findSubject, askOwner, Catalogue())
	b := &Backend{Runner: runner, People: team.NewDirectory(runner), Files: asset.NewLibrary(runner, store.Blobs), cfg: cfg}
	b.Files.Web.Transport = cfg.Internet
	if err := runner.Maintain(ctx, signing.Ensure); err != nil {
		return nil, fmt.Errorf("make the keys that sign links and sessions: %w", err)
	}
	if err := board.Keep(ctx, runner); err != nil {
		return nil, fmt.Errorf("bring the board up to date: %w", err)
	}
	return b, nil
}

// findSubject lets the packages below ask about any kind of object without importing its package.
func findSubject(c *action.Call, code string) (action.Subject, error) {
	switch kind, _ := action.ParseCode(code); kind {
	case action.KindInspiration:
		return inspiration.Find(c, code)
	case action.KindIdea:
		return idea.Find(c, code)
	case action.KindPlan, action.KindStep:
		return plan.Find(c, code)
	}
	return project.Find(c, code)
}

// askOwner sends the confirm card for an agent's high-risk call.
func askOwner(c *action.Call, subject string, question action.Confirmation) error {
	text := c.Actor.Agent + " 请你确认：" + question.Summary
	return notice.Notice{Kind: notice.Confirm, Subject: subject, Text: text, Confirmation: question.ID}.Tell(c, c.Actor.UserID)
}

// ImageCallback takes the image provider's webhooks. Mount it, with its path whole, at POST /callbacks/images/.
// It checks signatures itself, and needs no session.
func (b *Backend) ImageCallback() http.Handler { return concept.ImageCallback(b.Runner, b.cfg.Images) }

// Serve makes the queue run the backend's jobs. With a nil deliverer, notices are recorded but not sent.
func (b *Backend) Serve(queue *storage.Queue, deliver notice.Deliverer) {
	notice.Serve(queue, b.Runner, deliver)
	inspiration.Serve(queue, b.Runner, b.Files)
	concept.ServeDrawing(queue, b.Runner, b.Files, b.cfg.Images)
	draft.Serve(queue, b.Runner)
	idea.Serve(queue, b.Runner)
	plan.Serve(queue, b.Runner)
	chain.Serve(queue, b.Runner, b.cfg.ChainRPCURL)
	board.ServeReminders(queue, b.Runner)
	reminder.Serve(queue, b.Runner)
	storage.Handle(queue, b.tellOfLockedOutGuest)
	storage.Handle(queue, b.prune)
	queue.Every(24*time.Hour, pruneJob{})
}

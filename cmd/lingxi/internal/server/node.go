// Package server wires the parts into a running node, with its routes, probes and metrics, and runs the demo.
package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/bot"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/config"
	"github.com/lingxi-zaowu/lingxi/web"
)

// grace is how long requests, and then jobs, may take to finish after a signal.
// An interrupted job resumes at the next start.
const grace = 4 * time.Second

// node is one running server.
type node struct {
	*Studio

	listener net.Listener
	metrics  *metrics
	// hermes is nil without Feishu credentials.
	hermes *bot.Bot
	pages  web.Config
	// demoChat is the address of the demo's chat, to which the site's root then leads. It is empty for a real studio.
	demoChat string
}

// Serve runs a server until ctx ends, and logs to logs.
func Serve(ctx context.Context, s config.Settings, logs io.Writer) error {
	n, err := newNode(ctx, s, newLog(logs, slog.LevelInfo, s.Secrets))
	if err != nil {
		return err
	}
	return n.run(ctx, n.announce)
}

// newNode takes the address and opens the data. The caller must run it, or close it.
func newNode(ctx context.Context, s config.Settings, log *slog.Logger) (*node, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", s.Addr)
	if err != nil {
		return nil, fmt.Errorf("cannot listen; stop what is using the address, or set LINGXI_ADDR to another: %w", err)
	}
	s.Addr = listener.Addr().String()
	st, err := Open(ctx, s, log)
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	n := &node{Studio: st, listener: listener, pages: web.Config{Backend: st.Backend, RateLimit: s.RateLimit, Log: log}}
	n.metrics = newMetrics(backlog{n})
	n.Runner.Observe = n.metrics.countAction
	if s.HasChat() {
		n.hermes, err = st.NewBot()
		if err != nil {
			return nil, errors.Join(err, n.close())
		}
		n.pages.SignIn = n.hermes
		n.pages.ChatURL = n.hermes.ChatURL()
	}
	return n, nil
}

func (n *node) close() error {
	_ = n.listener.Close() // The HTTP server has closed it, if it got that far.
	return n.Close()
}

// run serves until ctx ends, and calls ready once requests are being answered.
func (n *node) run(ctx context.Context, ready func(context.Context) error) (err error) {
	defer func() { err = errors.Join(err, n.close()) }()
	routes, err := n.routes()
	if err != nil {
		return err
	}
	queue := n.Store.NewQueue(n.log)
	var deliver notice.Deliverer
	if n.hermes != nil {
		n.hermes.Serve(queue)
		deliver = n.hermes.Deliverer()
	}
	n.Serve(queue, deliver)
	n.scheduleBackups(queue)
	defer func() { err = errors.Join(err, withGrace(ctx, queue.Stop)) }()
	if err := queue.Start(ctx); err != nil {
		return err
	}

	group, running := errgroup.WithContext(ctx)
	group.Go(func() error { return serveHTTP(running, n.listener, routes, n.log) })
	group.Go(func() error { return n.serveMetrics(running) })
	group.Go(func() error { return ready(running) })
	if n.hermes != nil && !n.Settings.UsesWebhook() {
		group.Go(func() error { return n.hermes.Listen(running) })
	}
	err = group.Wait()
	n.log.Info("stopping")
	if ctx.Err() != nil && errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

// announce logs where the server is, and how to become its first admin.
func (n *node) announce(ctx context.Context) error {
	n.log.Info("serving", "addr", n.Settings.Addr, "url", n.Runner.PublicURL)
	if n.hermes == nil {
		n.log.Info("the chat is off, since FEISHU_APP_ID is not set; people sign in with lingxi user add and lingxi signin")
		return nil
	}
	if n.Settings.PublicURL == "" {
		n.log.Warn("LINGXI_PUBLIC_URL is not set, so Hermes's links open on this machine only")
	}
	code, err := n.People.AdminCode(ctx)
	if code != "" {
		n.log.Info("there is no admin yet; to become one, send this code to Hermes in a direct message", "code", code)
	}
	return err
}

// serveMetrics keeps the metrics off the public address, since they need no token.
func (n *node) serveMetrics(ctx context.Context) error {
	if n.Settings.MetricsAddr == "" {
		return nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", n.Settings.MetricsAddr)
	if err != nil {
		return fmt.Errorf("cannot listen; stop what is using the address, or set LINGXI_METRICS_ADDR to another: %w", err)
	}
	n.log.Info("serving metrics", "at", "http://"+listener.Addr().String()+"/metrics")
	return serveHTTP(ctx, listener, paced(n.metrics.routes(n.log)), n.log)
}

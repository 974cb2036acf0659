package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/bot"
	"github.com/lingxi-zaowu/lingxi/web"
)

// grace is how long requests, and then jobs, may take to finish after a signal. An interrupted job resumes at the next start.
const grace = 4 * time.Second

// node is one running server.
type node struct {
	*studio

	listener net.Listener
	metrics  *metrics
	// hermes is nil without Feishu credentials.
	hermes *bot.Bot
	pages  web.Config
	// front, if set, answers the site's root in place of the home page.
	front http.Handler
}

func serve(ctx context.Context, in *invocation) error {
	if err := in.parse(); err != nil {
		return err
	}
	s, err := loadSettings(in.console)
	if err != nil {
		return err
	}
	n, err := newNode(ctx, s, serverLog(in.err, slog.LevelInfo, s.secrets))
	if err != nil {
		return err
	}
	return n.run(ctx, n.announce)
}

// newNode takes the address and opens the data. The caller must run it, or close it.
func newNode(ctx context.Context, s settings, log *slog.Logger) (*node, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", s.addr)
	if err != nil {
		return nil, fmt.Errorf("cannot listen; stop what is using the address, or set LINGXI_ADDR to another: %w", err)
	}
	s.addr = listener.Addr().String()
	st, err := openStudio(ctx, s, log)
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	n := &node{studio: st, listener: listener, pages: web.Config{Backend: st.Backend, RateLimit: s.rateLimit, Log: log}}
	n.metrics = newMetrics(backlog{n})
	n.Runner.Observe = n.metrics.countAction
	if s.hasChat() {
		if n.hermes, err = st.newBot(); err != nil {
			return nil, errors.Join(err, n.close())
		}
		n.pages.SignIn, n.pages.ChatURL = n.hermes, n.hermes.ChatURL()
	}
	return n, nil
}

func (n *node) close() error {
	_ = n.listener.Close() // The HTTP server has closed it, if it got that far.
	return n.store.Close()
}

// run serves until ctx ends, and calls ready once requests are being answered.
func (n *node) run(ctx context.Context, ready func(context.Context) error) (err error) {
	defer func() { err = errors.Join(err, n.close()) }()
	routes, err := n.routes()
	if err != nil {
		return err
	}
	queue := n.store.NewQueue(n.log)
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
	if n.hermes != nil && !n.settings.webhook {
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
	n.log.Info("serving", "addr", n.settings.addr, "url", n.Runner.PublicURL)
	if n.hermes == nil {
		n.log.Info("the chat is off, since FEISHU_APP_ID is not set; people sign in with lingxi user add and lingxi signin")
		return nil
	}
	if n.settings.publicURL == "" {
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
	if n.settings.metricsAddr == "" {
		return nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", n.settings.metricsAddr)
	if err != nil {
		return fmt.Errorf("cannot listen; stop what is using the address, or set LINGXI_METRICS_ADDR to another: %w", err)
	}
	n.log.Info("serving metrics", "at", "http://"+listener.Addr().String()+"/metrics")
	return serveHTTP(ctx, listener, paced(n.metrics.routes(n.log)), n.log)
}

// serveHTTP limits a request's headers and an idle connection. The limits on a body and a reply are [paced]'s.
func serveHTTP(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	server := &http.Server{
		Handler: handler, ReadHeaderTimeout: 15 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
		ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	if withGrace(ctx, server.Shutdown) != nil {
		return server.Close()
	}
	return nil
}

func withGrace(ctx context.Context, stop func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	return stop(ctx)
}

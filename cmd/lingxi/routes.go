package main

import (
	"context"
	"io"
	"net/http"

	"github.com/lingxi-zaowu/lingxi/web"
	"github.com/lingxi-zaowu/lingxi/web/api"
)

const eventsPath = "/feishu/events"

func (n *node) routes(ctx context.Context) (http.Handler, error) {
	pages, err := web.New(ctx, n.pages)
	if err != nil {
		return nil, err
	}
	programs := api.New(api.Config{Backend: n.Backend, RateLimit: n.settings.rateLimit, Log: n.log})

	mux := http.NewServeMux()
	mux.Handle("/", pages)
	mux.Handle("/api/", programs)
	mux.Handle("/mcp", programs)
	mux.Handle("POST /callbacks/images/", n.ImageCallback())
	mux.HandleFunc("GET /healthz", n.health)
	if n.hermes != nil && n.settings.webhook {
		mux.Handle("POST "+eventsPath, n.hermes.Webhook())
	}
	if n.front != nil {
		mux.Handle("GET /{$}", n.front)
	}
	return mux, nil
}

const healthy = "lingxi: ok\n"

func (n *node) health(w http.ResponseWriter, r *http.Request) {
	if err := n.store.Ping(r.Context()); err != nil {
		n.log.Error("the database does not answer", "error", err)
		http.Error(w, "lingxi: the database does not answer", http.StatusServiceUnavailable)
		return
	}
	_, _ = io.WriteString(w, healthy)
}

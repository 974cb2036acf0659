package main

import (
	"net/http"

	"github.com/lingxi-zaowu/lingxi/web"
	"github.com/lingxi-zaowu/lingxi/web/api"
)

const eventsPath = "/feishu/events"

func (n *node) routes() (http.Handler, error) {
	pages, err := web.New(n.pages)
	if err != nil {
		return nil, err
	}
	programs := api.New(api.Config{Backend: n.Backend, RateLimit: n.settings.rateLimit, Session: pages.Session, Log: n.log})

	mux := http.NewServeMux()
	mux.Handle("/", pages)
	mux.Handle("/api/", programs)
	mux.Handle("/mcp", programs)
	mux.Handle("POST /callbacks/images/", n.ImageCallback())
	database := need{"the database does not answer", n.store.Ping}
	mux.Handle("GET /healthz", n.probe(database))
	mux.Handle("GET /readyz", n.probe(database,
		need{"files cannot be stored", n.reachFiles}, need{"stored files are missing", n.store.SampleFiles}))
	if n.hermes != nil && n.settings.webhook {
		mux.Handle("POST "+eventsPath, n.hermes.Webhook())
	}
	if n.front != nil {
		mux.Handle("GET /{$}", n.front)
	}
	return paced(n.observed(mux)), nil
}

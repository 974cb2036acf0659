package server

import (
	"net/http"

	"github.com/lingxi-zaowu/lingxi/web"
	"github.com/lingxi-zaowu/lingxi/web/api"
)

// EventsPath is where Feishu posts its events to a webhook.
const EventsPath = "/feishu/events"

func (n *node) routes() (http.Handler, error) {
	pages, err := web.New(n.pages)
	if err != nil {
		return nil, err
	}
	programs := api.New(api.Config{Backend: n.Backend, RateLimit: n.Settings.RateLimit, Session: pages.Session, Log: n.log})

	mux := http.NewServeMux()
	mux.Handle("/", pages)
	mux.Handle("/api/", programs)
	mux.Handle("/mcp", programs)
	mux.Handle("/mcp/", programs)
	mux.Handle("POST /callbacks/images/", n.ImageCallback())
	database := need{"the database does not answer", n.Store.Ping}
	mux.Handle("GET /healthz", n.probe(database))
	mux.Handle("GET /readyz", n.probe(database,
		need{"files cannot be stored", n.reachFiles}, need{"stored files are missing", n.Store.SampleFiles}))
	if n.hermes != nil && n.Settings.UsesWebhook() {
		mux.Handle("POST "+EventsPath, n.hermes.Webhook())
	}
	if n.demoChat != "" {
		mux.Handle("GET /{$}", http.RedirectHandler(n.demoChat, http.StatusFound))
	}
	return paced(n.observed(mux)), nil
}

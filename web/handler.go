package web

import (
	"net/http"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// Handler serves the pages, and lends their sessions to routes that are served elsewhere.
type Handler struct {
	routes http.Handler

	server  *server
	origins *http.CrossOriginProtection
}

// ServeHTTP implements [http.Handler].
func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) { h.routes.ServeHTTP(w, r) }

// Session returns who is signed in at the browser that sent the request, under the same checks as a page:
// the rate limit, and no write from another origin.
func (h *Handler) Session(w http.ResponseWriter, r *http.Request) (action.Actor, error) {
	if h.origins.Check(r) != nil {
		return action.Actor{}, crossOrigin()
	}
	v := &visit{server: h.server, w: w, r: r}
	if err := v.loadKeys(); err != nil {
		return action.Actor{}, err
	}
	err := v.identify()
	return v.actor, err
}

func crossOrigin() error {
	return action.Forbidden("这个请求来自别的网站，没有执行。请从飞书里的链接打开页面再操作。")
}

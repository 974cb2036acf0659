// Package api serves the routes that programs call with a bearer token: actions, uploads and their OpenAPI document
// here, and in a folder each the dialects that existing clients of ideas, plans and chain tasks speak.
package api

import (
	"cmp"
	"log/slog"
	"net/http"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/web/api/chainapi"
	"github.com/lingxi-zaowu/lingxi/web/api/ideaapi"
	"github.com/lingxi-zaowu/lingxi/web/api/planapi"
	"github.com/lingxi-zaowu/lingxi/web/internal/bearer"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
	"github.com/lingxi-zaowu/lingxi/web/mcp"
)

// Config describes the API.
type Config struct {
	Backend *backend.Backend
	// RateLimit is how many requests a second one token may make, on all routes together. 0 is no limit.
	RateLimit float64
	// Session, if set, tells who is behind a browser's request, for the routes of plans that take a session as well as a token.
	// It must refuse a request from another origin.
	Session func(http.ResponseWriter, *http.Request) (action.Actor, error)
	// Log gets the causes of internal errors. The default is [slog.Default].
	Log *slog.Logger
}

// New returns the handler to mount at /api/, /mcp and /mcp/. One handler serves all, so that they share one rate limit.
func New(cfg Config) http.Handler {
	s := server{backend: cfg.Backend, log: cmp.Or(cfg.Log, slog.Default())}
	guard := bearer.NewGuard(cfg.Backend.People, cfg.RateLimit, s.log)

	mux := http.NewServeMux()
	route := func(method, path string, handler http.Handler) {
		mux.Handle(method+" "+path, handler)
		mux.Handle(path, wrongMethod(method))
	}
	route(http.MethodPost, "/api/actions/{name}", guard.Protect(s.handle(s.runAction)))
	route(http.MethodPost, "/api/assets", guard.Protect(s.handle(s.addAsset)))
	agents := guard.Protect(mcp.New(cfg.Backend, s.log))
	route(http.MethodPost, "/mcp", agents)
	route(http.MethodPost, "/mcp/{$}", agents)
	route(http.MethodGet, "/api/openapi.json", s.serveOpenAPI())
	ideaapi.Register(mux, guard, cfg.Backend.Runner, s.log)
	planapi.Register(mux, guard, cfg.Backend, cfg.Session, s.log)
	chainapi.Register(mux, guard, cfg.Backend.Runner, s.log)
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		wire.Refuse(w, action.NotFound("没有这个接口。请对照 /api/openapi.json 检查地址。"))
	})
	return mux
}

type server struct {
	backend *backend.Backend
	log     *slog.Logger
}

func wrongMethod(allowed string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Allow", allowed)
		wire.Write(w, http.StatusMethodNotAllowed, wire.Failure{Error: action.Invalid("这个接口只接受 %s，请改用 %[1]s。", allowed)})
	}
}

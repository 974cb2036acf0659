// Package web serves the pages: it knows who is visiting, calls actions for them, and hands the results to package pages.
//
// A page is a function that reads through actions, and a list of the actions that its forms may post to.
// One handler does the rest for all of them, so no page can forget a check.
package web

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"

	"github.com/klauspost/compress/gzhttp"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/pages"
)

// CallbackPath is where a [SignIn] provider sends the browser back to.
const CallbackPath = "/auth/callback"

// SignIn tells who is at a browser, through OAuth.
type SignIn interface {
	// AuthURL is where to send the browser. It comes back to redirect with a code and the state.
	AuthURL(redirect, state string) string
	// Identify returns the person whom the code stands for.
	Identify(ctx context.Context, code, redirect string) (action.Actor, error)
}

// Config says what the pages stand on.
type Config struct {
	Backend *backend.Backend
	// SignIn may be nil. People then sign in only by one-time links.
	SignIn SignIn
	// ChatURL opens the chat with Hermes. Pages offer it as the way back.
	ChatURL string
	// FramedBy, if set, is the one origin that may show the pages in a frame, as the demo's chat does.
	FramedBy string
	// SessionScope, if set, ends a session when its value for the browser changes, as when the demo's account is switched.
	SessionScope func(*http.Request) string
	// RateLimit is how many requests a second one visitor may make. 0 is no limit.
	RateLimit float64
	// Log defaults to [slog.Default].
	Log *slog.Logger
}

type server struct {
	Config

	// secure keeps cookies to HTTPS.
	secure bool
	limits limits
}

// New returns the handler of the pages, their files and signing in.
func New(cfg Config) (*Handler, error) {
	cfg.Log = cmp.Or(cfg.Log, slog.Default())
	site, err := url.Parse(cfg.Backend.Runner.PublicURL)
	if err != nil {
		return nil, fmt.Errorf("read the public URL: %w", err)
	}
	s := &server{Config: cfg, secure: site.Scheme == "https", limits: newLimits(cfg.RateLimit)}
	origins := http.NewCrossOriginProtection()
	origins.SetDenyHandler(s.handle(func(*visit) error { return crossOrigin() }))
	// A proxy may rewrite the Host header, which older browsers' Origin is compared with.
	if err := origins.AddTrustedOrigin(site.Scheme + "://" + site.Host); err != nil {
		return nil, fmt.Errorf("read the public URL: %w", err)
	}
	compress, err := gzhttp.NewWrapper(gzhttp.ContentTypes([]string{"text/html", "text/css", "text/javascript", asset.LightType}))
	if err != nil {
		return nil, err
	}
	return &Handler{routes: s.withPolicy(compress(origins.Handler(s.routes()))), server: s, origins: origins}, nil
}

// withPolicy lets a page load only our own files, and keeps its address from other sites.
func (s *server) withPolicy(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; "+
			"media-src 'self' blob:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors "+cmp.Or(s.FramedBy, "'none'"))
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("X-Robots-Tag", "noindex")
		header.Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /static/", pages.Static())
	s.routePages(mux)
	mux.Handle("GET /{$}", s.handle(showHome))
	mux.Handle("POST /{$}", s.handle(leaveHome))
	mux.Handle("GET /confirm/{id}", s.handle(showConfirmation))
	mux.Handle("POST /confirm/{id}", s.handle(answerConfirmation))
	mux.Handle("GET /signin/{code}", s.handle(showSignIn))
	mux.Handle("POST /signin/{code}", s.handle(useSignIn))
	mux.Handle("GET "+pages.SignOutPath, s.handle(showSignedOut))
	mux.Handle("POST "+pages.SignOutPath, s.handle(signOut))
	mux.Handle("GET "+CallbackPath, s.handle(finishOAuth))
	mux.Handle("/", s.handle(func(*visit) error {
		return action.NotFound("没有这个页面。请回到飞书重新点开链接，或向 Hermes 再要一个。")
	}))
	return mux
}

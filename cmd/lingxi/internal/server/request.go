package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"net/http"
	"regexp"
	"time"

	"github.com/felixge/httpsnoop"
)

const requestIDHeader = "X-Request-Id"

var plainID = regexp.MustCompile(`^[\w.-]{1,64}$`)

type requestIDKey struct{}

// observed gives each request an id, or keeps the one that a proxy gave it, and then counts and logs it.
// Both name the route and never the address, which may be a credential.
func (n *node) observed(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		id := r.Header.Get(requestIDHeader)
		if !plainID.MatchString(id) {
			id = rand.Text()[:16]
		}
		w.Header().Set(requestIDHeader, id)
		r = r.WithContext(context.WithValue(r.Context(), requestIDKey{}, id))
		reply := httpsnoop.CaptureMetrics(next, w, r)

		route := cmp.Or(r.Pattern, "none") // The innermost mux has left its pattern there.
		n.metrics.countRequest(route, reply.Code, reply.Duration)
		if worthLogging(r.Method, reply.Code) {
			n.log.InfoContext(r.Context(), "request",
				"route", route, "status", reply.Code, "took", reply.Duration.Round(time.Millisecond))
		}
	})
}

// worthLogging leaves out what comes in floods: polls, probes, pictures, and requests over a rate limit.
func worthLogging(method string, status int) bool {
	reads := method == http.MethodGet || method == http.MethodHead
	return status != http.StatusTooManyRequests && (!reads || status >= http.StatusBadRequest)
}

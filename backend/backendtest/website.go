package backendtest

import (
	"net"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/internal/fetch"
)

// websites holds the transport that leads to each running [Website], by its host and port.
var websites sync.Map

// Website serves a site that a studio's backend may fetch from, although it is on loopback, and returns its address.
func Website(t testing.TB, site http.Handler) string {
	t.Helper()
	server := httptest.NewServer(site)
	t.Cleanup(server.Close)
	host := server.Listener.Addr().String()
	websites.Store(host, server.Client().Transport)
	t.Cleanup(func() { websites.Delete(host) })
	return server.URL
}

// internet is all that a studio can reach: the websites, and the real guard's refusal for the rest of loopback.
// No other host exists, so a link in a test's data is never followed.
type internet struct{}

func (internet) RoundTrip(r *http.Request) (*http.Response, error) {
	if transport, ok := websites.Load(r.URL.Host); ok {
		return transport.(http.RoundTripper).RoundTrip(r)
	}
	if net.ParseIP(r.URL.Hostname()).IsLoopback() {
		return fetch.Transport.RoundTrip(r)
	}
	return nil, &net.DNSError{Err: "tests are offline", Name: r.URL.Host, IsNotFound: true}
}

package backendtest

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/internal/fetch"
)

// Tests write links to real sites, and the backend must never follow those.
func init() { fetch.GoOffline() }

// Website serves a site that the backend may fetch from, although it is on loopback, and returns its address.
func Website(t testing.TB, site http.Handler) string {
	t.Helper()
	server := httptest.NewServer(site)
	t.Cleanup(server.Close)
	fetch.AdmitMock(t, server.Listener)
	return server.URL
}

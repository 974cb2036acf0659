package webtest

import (
	"bytes"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"strings"
	"testing"
)

const (
	watcherPath   = "/webtest-watcher"
	watcherScript = `window.watched = true; {
		const report = (what) => fetch("` + watcherPath + `", { method: "POST", keepalive: true, body: location.href + ": " + what });
		addEventListener("error", (e) => (e.message || e.target.tagName === "SCRIPT") && report(e.message ?? e.target.src), true);
		addEventListener("unhandledrejection", (e) => report(e.reason));
		addEventListener("securitypolicyviolation", (e) => report(e.violatedDirective + " " + e.blockedURI));
	}`
)

// startWatcher returns the address of a proxy to loopback, which has every page report its errors to the test.
// WebKit's driver cannot read the console.
func startWatcher(t *testing.T) string {
	t.Helper()
	forward := &httputil.ReverseProxy{
		Rewrite:        func(r *httputil.ProxyRequest) { r.Out.Header.Del("Accept-Encoding") },
		ModifyResponse: addWatcher,
		ErrorHandler:   func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	}
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case !net.ParseIP(r.URL.Hostname()).IsLoopback():
			w.WriteHeader(http.StatusForbidden)
		case r.URL.Path != watcherPath:
			forward.ServeHTTP(w, r)
		case r.Method == http.MethodPost:
			report, _ := io.ReadAll(r.Body)
			t.Errorf("a script failed in WebKit at %s", report)
		default:
			w.Header().Set("Content-Type", "text/javascript")
			_, _ = io.WriteString(w, watcherScript)
		}
	}))
	t.Cleanup(func() {
		proxy.CloseClientConnections()
		proxy.Close()
	})
	return proxy.URL
}

func addWatcher(response *http.Response) error {
	if !strings.HasPrefix(response.Header.Get("Content-Type"), "text/html") {
		return nil
	}
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	page = bytes.Replace(page, []byte("<head>"), []byte(`<head><script src="`+watcherPath+`"></script>`), 1)
	response.Body = io.NopCloser(bytes.NewReader(page))
	response.Header.Del("Content-Length")
	return err
}

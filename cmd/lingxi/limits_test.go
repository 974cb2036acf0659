package main

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

const megabyte = 1 << 20

// filler is a body that never ends, and counts what was taken from it.
type filler struct{ taken int64 }

var fillerBlock = []byte(strings.Repeat("a", 32<<10))

func (f *filler) Read(p []byte) (int, error) {
	n := copy(p, fillerBlock)
	f.taken += int64(n)
	return n, nil
}

// offer sends a request for as long as the server takes it, and returns the answer's status.
func offer(t *testing.T, r *http.Request) int {
	t.Helper()
	conn, err := net.Dial("tcp", r.URL.Host)
	must(t, err)
	sent := make(chan error)
	go func() { sent <- r.Write(conn) }()
	defer func() { _ = conn.Close(); <-sent }()
	must(t, conn.SetDeadline(time.Now().Add(3*time.Minute)))
	resp, err := http.ReadResponse(bufio.NewReader(conn), r)
	must(t, err)
	defer resp.Body.Close()
	return resp.StatusCode
}

func TestWhatIsOverALimitIsRefusedUnreadAndUnheld(t *testing.T) {
	t.Parallel()
	_, m := newTenant(t)
	m.env = append(m.env, "FEISHU_MODE=webhook", withMetrics)
	m.run("user", "add", "设计师")
	server, token := m.start("serve"), m.run("token", "create", "设计师", "--agent", "助手")
	browser, page := m.designersBrowser(server), server.pagePath(token, "inspiration-capture")
	const (
		create = "/api/actions/create_inspiration"
		json   = "application/json"
		form   = "application/x-www-form-urlencoded"
		parts  = "multipart/form-data; boundary=b"
		file   = "--b\r\nContent-Disposition: form-data; name=file; filename=f\r\n\r\n"
		note   = "--b\r\nContent-Disposition: form-data; name=note\r\n\r\n"
		// inTransit is more than the two sockets' buffers hold.
		inTransit = 48 * megabyte
	)
	for _, c := range []struct {
		name, path, mediaType, start string
		// length is what the request says of itself: -1 for nothing, and 0 for a body that ends with its start.
		length, limit int64
	}{
		{"JSON", create, json, `{"note": "`, -1, megabyte},
		{"JSON of a stated length", create, json, `{"note": "`, 400 * megabyte, 0},
		{"an MCP message", "/mcp", json, `{"method": "`, -1, 8 * megabyte},
		{"an event", eventsPath, json, `{"encrypt": "`, -1, megabyte},
		{"a form", page, form, "note=", -1, megabyte},
		{"a form in parts", page, parts, note, -1, megabyte},
		{"a text", create, json, fmt.Sprintf(`{"note": %q}`, strings.Repeat("字", 20_001)), 0, 0},
		{"a file", "/api/assets", parts, file, -1, 500 * megabyte},
		{"a file of a stated length", "/api/assets", parts, file, 501 * megabyte, 0},
		{"a file of a stated length from a page", page + "/upload", "", "", 501 * megabyte, 0},
	} {
		body, rest := io.Reader(strings.NewReader(c.start)), new(filler)
		if c.length != 0 {
			body = io.MultiReader(body, rest)
		}
		r, err := http.NewRequest(http.MethodPost, server.url+c.path, body)
		must(t, err)
		r.ContentLength += c.length
		r.Header = http.Header{"Authorization": {"Bearer " + token}, "Content-Type": {c.mediaType}}
		r.AddCookie(browser.Jar.Cookies(r.URL)[0])

		before, start := server.metric("go_memstats_alloc_bytes_total"), time.Now()
		status := offer(t, r)
		took, allocated := time.Since(start), server.metric("go_memstats_alloc_bytes_total")-before
		t.Logf("%s: %s, %.1f MB allocated", c.name, took.Round(time.Millisecond), allocated/megabyte)
		room := 32.0 * megabyte
		if c.limit == 8*megabyte { // An MCP message may hold a file, and is read whole.
			room *= 2
		}
		if status != http.StatusRequestEntityTooLarge || rest.taken > c.limit+inTransit || allocated <= 0 || allocated > room {
			t.Errorf("%s: status %d after %d MB, with %.0f MB allocated", c.name, status, rest.taken/megabyte, allocated/megabyte)
		}
	}
}

func TestTheRateLimitCoversPagesAndBadCredentialsUnlessItIsOff(t *testing.T) {
	t.Parallel()
	for setting, on := range map[string]bool{"0.001": true, "0": false} {
		m := newMachine(t, "LINGXI_RATE_LIMIT="+setting)
		m.run("user", "add", "设计师")
		server, browser := m.start("serve"), webtest.NewClient(t)
		page := server.url + server.pagePath(m.run("token", "create", "设计师"), "inspiration-capture")
		browser.Submit(server.url+pathIn(m.run("signin", "设计师")), nil)
		limited := func(what string, got webtest.Response) {
			t.Helper()
			if (got.Status == http.StatusTooManyRequests) != on || (got.Header.Get("Retry-After") != "") != on {
				t.Errorf("with a limit of %s, %s got %d", setting, what, got.Status)
			}
		}
		typed := browser.Submit(page, url.Values{"_do": {"create_inspiration"}, "_text": {"note"}, "note": {"会点头的熊猫"}})
		limited("a form", typed)
		expect(t, typed.Body, "会点头的熊猫")

		for i, path := range []string{"/signin/x", "/p/x", "/files/A-1/original", "/api/actions/list_projects", "/mcp"} {
			method, header := http.MethodPost, http.Header{"Authorization": {"Bearer x"}, "X-Forwarded-For": {fmt.Sprint("192.0.2.", i)}}
			if strings.HasPrefix(path, "/files/") {
				method = http.MethodGet
			}
			stranger := webtest.NewClient(t)
			if first := stranger.Send(method, server.url+path, header, nil); first.Status == http.StatusTooManyRequests {
				t.Errorf("%s was limited for another address's failures", path)
			}
			limited(path, stranger.Send(method, server.url+path, header, nil))
		}
	}
}

// Package webtest drives the pages in tests: through a real browser, or as a browser without script would.
//
// Browser tests skip unless chromium is on the PATH, and those in WebKit unless its driver and Xvfb are.
// The accessibility check also needs LINGXI_TEST_AXE, the path of axe.min.js.
// When LINGXI_TEST_SHOTS names a folder, each checked screen is saved there.
package webtest

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/web"
)

// Site is a studio whose pages are served on loopback.
type Site struct {
	*backendtest.Studio

	URL string

	t *testing.T
}

// NewSite serves a new studio until the test ends.
func NewSite(t *testing.T, cfg backend.Config) *Site {
	t.Helper()
	server := httptest.NewUnstartedServer(nil)
	cfg.PublicURL = "http://" + server.Listener.Addr().String()
	s := &Site{Studio: backendtest.New(t, cfg), URL: cfg.PublicURL, t: t}
	handler, err := web.New(web.Config{
		Backend: s.Backend, ChatURL: "https://chat.invalid/", Log: slog.New(slog.NewTextHandler(t.Output(), nil)),
	})
	must(t, err)
	server.Config.Handler = handler
	server.Start()
	t.Cleanup(server.Close)
	return s
}

// Link returns the address of a page. The subject may be empty.
func (s *Site) Link(page link.Page, subject string) string {
	s.t.Helper()
	return backendtest.Do(s.Studio, s.Admin, link.Create, link.CreateInput{Page: page, Project: subject}).URL
}

// Client is a browser without script.
type Client struct {
	*http.Client

	t *testing.T
}

// NewClient returns a client with no cookies yet.
func NewClient(t *testing.T) *Client {
	t.Helper()
	jar, err := cookiejar.New(nil)
	must(t, err)
	return &Client{Client: &http.Client{Jar: jar}, t: t}
}

// Response is where a request ended, after any redirects.
type Response struct {
	Status    int
	URL, Body string
	Header    http.Header
}

// Client returns a client in which the actor is signed in. The zero actor is a stranger.
func (s *Site) Client(actor action.Actor) *Client {
	s.t.Helper()
	c := NewClient(s.t)
	if actor.UserID != 0 {
		address, err := s.People.SignInURL(s.t.Context(), action.KindUser.Code(actor.UserID))
		must(s.t, err)
		c.Submit(address, nil)
	}
	return c
}

// Tab returns a new browser in which the actor is signed in. The zero actor is a stranger.
func (s *Site) Tab(actor action.Actor, screen Screen) *Tab {
	s.t.Helper()
	tab := NewTab(s.t, screen)
	address, err := url.Parse(s.URL)
	must(s.t, err)
	for _, cookie := range s.Client(actor).Jar.Cookies(address) {
		tab.setCookie(s.URL, cookie)
	}
	return tab
}

// Open gets an address.
func (c *Client) Open(address string) Response {
	c.t.Helper()
	return c.Send(http.MethodGet, address, nil, nil)
}

// Submit posts a form. Its field "_do" names the action.
func (c *Client) Submit(address string, form url.Values) Response {
	c.t.Helper()
	header := http.Header{"Content-Type": {"application/x-www-form-urlencoded"}}
	return c.Send(http.MethodPost, address, header, strings.NewReader(form.Encode()))
}

// Send makes any request.
func (c *Client) Send(method, address string, header http.Header, body io.Reader) Response {
	c.t.Helper()
	request, err := http.NewRequestWithContext(c.t.Context(), method, address, body)
	must(c.t, err)
	if header != nil {
		request.Header = header
	}
	response, err := c.Do(request)
	must(c.t, err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	must(c.t, err)
	return Response{Status: response.StatusCode, URL: response.Request.URL.String(), Body: string(content), Header: response.Header}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

package api_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/web/api"
)

// site is a studio behind the API. Every reply that it gives is checked against its own OpenAPI document.
type site struct {
	*backendtest.Studio

	t        *testing.T
	url      string
	document *document
}

func newSite(t *testing.T, rateLimit float64) site {
	return serve(t, backendtest.New(t, backend.Config{}), rateLimit)
}

func serve(t *testing.T, s *backendtest.Studio, rateLimit float64) site {
	log := slog.New(slog.NewTextHandler(t.Output(), nil))
	server := httptest.NewServer(api.New(api.Config{Backend: s.Backend, RateLimit: rateLimit, Log: log}))
	t.Cleanup(server.Close)
	return site{Studio: s, t: t, url: server.URL, document: fetchDocument(t, server.URL)}
}

type client struct {
	site

	header http.Header
}

func (s site) as(actor action.Actor) client { return s.holding(team.TokenInput{User: actor.Name}) }

func (s site) holding(token team.TokenInput) client {
	return client{s, http.Header{"Authorization": {"Bearer " + s.Token(token)}}}
}

func (c client) with(name, value string) client {
	c.header = c.header.Clone()
	c.header.Set(name, value)
	return c
}

type reply struct {
	t      *testing.T
	what   string
	status int
	header http.Header
	body   any
}

func (c client) send(method, path string, body io.Reader) reply {
	c.t.Helper()
	req, err := http.NewRequestWithContext(c.t.Context(), method, c.url+path, body)
	if err != nil {
		c.t.Fatal(err)
	}
	req.Header = c.header
	response, err := http.DefaultClient.Do(req)
	if err != nil {
		c.t.Fatal(err)
	}
	defer response.Body.Close()
	r := reply{t: c.t, what: path, status: response.StatusCode, header: response.Header}
	if err := json.NewDecoder(response.Body).Decode(&r.body); err != nil {
		c.t.Fatalf("%s %s answered %d, and not in JSON: %v", method, path, r.status, err)
	}
	path = strings.Replace(path, "/api/v1/tasks?id=", "/api/v1/tasks/", 1)
	c.document.check(c.t, method, path, r.status, r.body)
	return r
}

func (c client) call(name, input string, args ...any) reply {
	c.t.Helper()
	return c.send(http.MethodPost, "/api/actions/"+name, strings.NewReader(fmt.Sprintf(input, args...)))
}

func (c client) do(name, input string, args ...any) reply {
	c.t.Helper()
	return c.call(name, input, args...).is(http.StatusOK)
}

// confirmed makes a high-risk call and confirms it.
func (c client) confirmed(name, input string, args ...any) reply {
	c.t.Helper()
	asked := c.call(name, input, args...).is(http.StatusAccepted).has("confirmation.summary", "confirmation.url", "confirmation.expires_at")
	return c.do("confirm_action", `{"confirmation": %q}`, asked.at("confirmation.id"))
}

type formFile struct {
	field, name string
	content     []byte
}

func (c client) upload(files ...formFile) reply {
	c.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for _, file := range files {
		part, _ := form.CreateFormFile(file.field, file.name) // A buffer takes every write.
		_, _ = part.Write(file.content)
	}
	_ = form.Close()
	return c.with("Content-Type", form.FormDataContentType()).send(http.MethodPost, "/api/assets", &body)
}

func (r reply) is(status int) reply {
	r.t.Helper()
	if r.status != status {
		r.t.Fatalf("%s answered %d, want %d: %v", r.what, r.status, status, r.body)
	}
	return r
}

func (r reply) fails(status int, code string) reply {
	r.t.Helper()
	return r.is(status).want("error.code", code).has("error.message")
}

// at returns the value at a path such as result.items.0.id, or "" if there is none.
func (r reply) at(path string) string {
	value := r.body
	for step := range strings.SplitSeq(path, ".") {
		list, _ := value.([]any)
		object, _ := value.(map[string]any)
		if i, err := strconv.Atoi(step); err == nil && i < len(list) {
			value = list[i]
		} else if value = object[step]; value == nil {
			return ""
		}
	}
	return fmt.Sprint(value)
}

func (r reply) has(paths ...string) reply {
	r.t.Helper()
	for _, path := range paths {
		if r.at(path) == "" {
			r.t.Errorf("%s has no %s: %v", r.what, path, r.body)
		}
	}
	return r
}

func (r reply) want(path, want string) reply {
	r.t.Helper()
	if got := r.at(path); got != want {
		r.t.Errorf("%s has %s = %q, want %q", r.what, path, got, want)
	}
	return r
}

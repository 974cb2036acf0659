// Package remote is an agent's client for a Lingxi server's ideas and plans.
package remote

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"
)

const (
	requestTimeout = time.Minute
	maxReply       = 64 << 20
)

// Client never retries: after a fault, its caller asks the server how things stand.
type Client struct {
	base, token string
	http        *http.Client
}

// New returns a client for the server at base.
func New(base, token string) (*Client, error) {
	address, err := url.Parse(base)
	if err != nil || address.Host == "" || address.User != nil || address.Scheme != "http" && address.Scheme != "https" {
		return nil, errors.New("the server's address must look like https://lingxi.example.com")
	}
	if token == "" || strings.ContainsFunc(token, func(char rune) bool { return char <= ' ' || char > '~' }) {
		return nil, errors.New(`LINGXI_TOKEN must hold an agent's token; make one with "lingxi token create NAME --agent AGENT"`)
	}
	// A redirect would turn a POST into a GET, or lead the token elsewhere.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{base: strings.TrimRight(base, "/"), token: token, http: &http.Client{CheckRedirect: stay}}, nil
}

// Error is an answer that is not a success.
type Error struct {
	Request string
	Status  int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("%s: %d %s", e.Request, e.Status, e.Message) }

// Status returns the HTTP status behind an error, or 0.
func Status(err error) int {
	if answer, ok := errors.AsType[*Error](err); ok {
		return answer.Status
	}
	return 0
}

// Refused says that the server understood and said no, so that the request changed nothing.
func Refused(err error) bool {
	switch Status(err) {
	case http.StatusBadRequest, http.StatusForbidden, http.StatusNotFound, http.StatusConflict:
		return true
	}
	return false
}

func (c *Client) open(ctx context.Context, method, path, accept string, body any) (*http.Response, error) {
	var content bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&content).Encode(body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.base+path, &content)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+c.token)
	request.Header.Set("Accept", accept)
	if method != http.MethodGet {
		request.Header.Set("Content-Type", "application/json")
	}
	response, err := c.http.Do(request)
	if err != nil || response.StatusCode/100 == 2 {
		return response, err
	}
	defer response.Body.Close()
	var reason struct{ Detail, Error string }
	_ = json.NewDecoder(io.LimitReader(response.Body, 1<<16)).Decode(&reason) // A proxy answers in its own way.
	return nil, &Error{method + " " + path, response.StatusCode, cmp.Or(reason.Detail, reason.Error, http.StatusText(response.StatusCode))}
}

func (c *Client) call(ctx context.Context, method, path string, body, reply any) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	response, err := c.open(ctx, method, path, "application/json", body)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if err := json.NewDecoder(io.LimitReader(response.Body, maxReply)).Decode(cmp.Or[any](reply, new(any))); err != nil {
		return fmt.Errorf("%s %s: the reply is not Lingxi's: %w", method, path, err)
	}
	return nil
}

// Listen calls heard for each notice, until the stream or ctx ends.
func (c *Client) Listen(ctx context.Context, heard func()) error {
	response, err := c.open(ctx, http.MethodGet, "/api/agent/subscribe", "text/event-stream", nil)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(nil, 1<<20)
	for lines.Scan() {
		if strings.HasPrefix(lines.Text(), "data:") {
			heard()
		}
	}
	return lines.Err()
}

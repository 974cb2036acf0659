package imagegen

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

const (
	// drawTimeout is for a request that is billed. Slow models take over five minutes.
	drawTimeout  = 10 * time.Minute
	askTimeout   = 30 * time.Second
	maxReplySize = 200 << 20
)

// endpoint is what the providers share: an HTTP API behind a bearer key, and the files that it points to.
type endpoint struct {
	base       *url.URL
	key, model string
	api, files *http.Client
}

// newEndpoint fills what c leaves out from defaults. Results are expected at the API's host, or at one of fileDomains.
func newEndpoint(c, defaults Config, fileDomains ...string) (*endpoint, error) {
	if c.URL == "" && c.Key == "" {
		return nil, errors.New("LINGXI_IMAGE_PROVIDER is set: also set LINGXI_IMAGE_KEY")
	}
	base, err := url.Parse(cmp.Or(c.URL, defaults.URL))
	if err != nil || base.Host == "" || (base.Scheme != "http" && base.Scheme != "https") {
		return nil, errors.New("LINGXI_IMAGE_URL must be an http or https address, such as " + defaults.URL)
	}
	// A fresh connection each time: a kept one that the service has dropped would make the outcome unknown.
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true}
	return &endpoint{
		base: base, key: strings.TrimSpace(c.Key), model: cmp.Or(c.Model, defaults.Model),
		api: &http.Client{
			Transport:     transport,
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
		files: &http.Client{Transport: fileTransport{own: transport, apiHost: base.Hostname(), domains: fileDomains}, Timeout: 2 * time.Minute},
	}, nil
}

func (e *endpoint) Model() string { return e.model }

type object = map[string]any

// call is one request to the API. A body that is not a form is sent as JSON.
type call struct {
	method, path string
	header       map[string]string
	body         any
	billed       bool
}

func (c call) encode() (body []byte, contentType string, err error) {
	switch content := c.body.(type) {
	case nil:
		return nil, "", nil
	case form:
		return content.encode()
	}
	body, err = json.Marshal(c.body)
	return body, "application/json", err
}

// do sends the call and decodes a successful reply into answer.
func (e *endpoint) do(ctx context.Context, c call, answer any) error {
	timeout := askTimeout
	if c.billed {
		timeout = drawTimeout
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})
	request, err := e.newRequest(ctx, c)
	if err != nil {
		return fail(Refused, rejected, err)
	}
	response, err := e.api.Do(request)
	if err != nil && !connected.Load() {
		return fail(Transient, unreachable, err)
	} else if err != nil {
		return fail(Unknown, interrupted, err)
	}
	defer response.Body.Close()
	body, err := readAtMost(response.Body, maxReplySize)
	if response.StatusCode/100 != 2 {
		return e.refusal(response, body)
	}
	if err != nil {
		return fail(Unknown, interrupted, err)
	}
	if err := json.Unmarshal(body, answer); err != nil {
		return fail(Unknown, garbled, err)
	}
	return nil
}

func (e *endpoint) newRequest(ctx context.Context, c call) (*http.Request, error) {
	body, contentType, err := c.encode()
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, c.method, e.base.JoinPath(c.path).String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if contentType != "" {
		request.Header.Set("Content-Type", contentType)
	}
	if e.key != "" {
		request.Header.Set("Authorization", "Bearer "+e.key)
	}
	for name, value := range c.header {
		request.Header.Set(name, value)
	}
	return request, nil
}

// refusal reads an error reply. OpenAI and Ark nest the error, DashScope does not, and Replicate gives a detail.
func (e *endpoint) refusal(response *http.Response, body []byte) *Error {
	var reply struct {
		apiError

		Nested *apiError `json:"error"`
		Detail string    `json:"detail"`
	}
	_ = json.Unmarshal(body, &reply) // A gateway's error page leaves only the status to go by.
	reply.Message = cmp.Or(reply.Message, reply.Detail)
	failure := e.explain(response.StatusCode, *cmp.Or(reply.Nested, &reply.apiError))
	seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
	failure.RetryAfter = time.Duration(seconds) * time.Second
	return failure
}

var errTooLarge = errors.New("the reply is too large")

func readAtMost(r io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err == nil && int64(len(data)) > limit {
		return nil, errTooLarge
	}
	return data, err
}

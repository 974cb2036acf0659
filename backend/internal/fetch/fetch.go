// Package fetch gets what is behind an address that a user or a service gave, and reaches nothing but the public internet.
package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"net"
	"net/http"
	"net/url"
	"time"
)

const (
	timeLimit    = 30 * time.Second
	maxRedirects = 5
	// Many sites answer only what looks like a browser.
	userAgent = "Mozilla/5.0 (compatible; Lingxi link preview)"
)

// Why a fetch failed, for the causes that the user can act on.
var (
	ErrNotPublic = errors.New("the address is not on the public internet")
	ErrTooLarge  = errors.New("the content is too large")
)

// StatusError is an answer other than 200.
type StatusError int

func (s StatusError) Error() string { return fmt.Sprintf("HTTP %d", int(s)) }

// Transport reaches only public addresses. It has no Proxy: the guard would check the proxy's address and not the target's.
var Transport http.RoundTripper = &http.Transport{
	DialContext:            (&net.Dialer{Control: guard}).DialContext,
	DisableKeepAlives:      true,
	MaxResponseHeaderBytes: 64 << 10,
}

// Client fetches addresses. The zero value goes through [Transport].
type Client struct {
	Transport http.RoundTripper
}

func limitRedirects(_ *http.Request, earlier []*http.Request) error {
	if len(earlier) > maxRedirects {
		return errors.New("too many redirects")
	}
	return nil
}

// Content is an open answer. The caller closes it.
type Content struct {
	io.ReadCloser

	// URL is the address that answered, after any redirects.
	URL *url.URL
	// Type is the Content-Type header.
	Type string
}

// IsPage reports whether the server calls the content a web page.
func (c *Content) IsPage() bool {
	mediaType, _, _ := mime.ParseMediaType(c.Type)
	return mediaType == "text/html" || mediaType == "application/xhtml+xml"
}

// Get opens an http or https address. Reading fails once the content, decompressed, passes limit bytes,
// or half a minute has gone by.
func (c Client) Get(ctx context.Context, address string, limit int64) (*Content, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", userAgent)
	request.Header.Set("Accept-Language", "zh-CN,zh;q=0.9")
	client := http.Client{Transport: cmp.Or(c.Transport, Transport), Timeout: timeLimit, CheckRedirect: limitRedirects}
	response, err := client.Do(request)
	if err != nil {
		return nil, errors.Unwrap(err) // The outer error quotes the address, which may hold a signature.
	}
	switch {
	case response.StatusCode != http.StatusOK:
		err = StatusError(response.StatusCode)
	case response.ContentLength > limit:
		err = ErrTooLarge
	default:
		body := &capped{ReadCloser: response.Body, left: limit}
		return &Content{ReadCloser: body, URL: response.Request.URL, Type: response.Header.Get("Content-Type")}, nil
	}
	return nil, errors.Join(err, response.Body.Close())
}

type capped struct {
	io.ReadCloser

	left int64
}

func (c *capped) Read(p []byte) (int, error) {
	n, err := c.ReadCloser.Read(p)
	c.left -= int64(n)
	if c.left < 0 {
		return 0, ErrTooLarge
	}
	return n, err
}

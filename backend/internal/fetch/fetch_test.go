package fetch

import (
	"compress/gzip"
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// direct reaches the test's own server, which the guard would refuse.
var direct = Client{Transport: &http.Transport{DisableKeepAlives: true}}

func serve(t *testing.T, handler http.HandlerFunc) string {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// redirectTo plays a public site that sends its visitors on, and leaves where they go to the guard.
type redirectTo string

func (target redirectTo) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.Response != nil {
		return Transport.RoundTrip(r)
	}
	reply := httptest.NewRecorder()
	http.Redirect(reply, r, string(target), http.StatusFound)
	return reply.Result(), nil
}

// intranet is a mock that the guard must keep every request from.
func intranet(t *testing.T) string {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a request got past the guard") }))
	t.Cleanup(server.Close)
	return server.URL
}

func readAll(ctx context.Context, client Client, address string, limit int64) ([]byte, error) {
	content, err := client.Get(ctx, address, limit)
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return io.ReadAll(content)
}

func TestPrivateAddressIsRefusedDirectlyAndAfterARedirect(t *testing.T) {
	private := intranet(t)
	for name, client := range map[string]Client{"directly": {}, "redirected": {Transport: redirectTo(private)}} {
		if _, err := readAll(t.Context(), client, private, 100); !errors.Is(err, ErrNotPublic) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestNoProxyIsUsed(t *testing.T) {
	if Transport.(*http.Transport).Proxy != nil {
		t.Error("a proxy would reach what the guard refuses")
	}
}

func TestRedirectLoopEnds(t *testing.T) {
	site := serve(t, func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, "/again", http.StatusFound) })
	if _, err := readAll(t.Context(), direct, site, 100); err == nil || !strings.Contains(err.Error(), "redirects") {
		t.Error(err)
	}
}

func TestSizeIsCappedHoweverItIsSent(t *testing.T) {
	const size = 1000
	site := serve(t, func(w http.ResponseWriter, r *http.Request) {
		var body io.Writer = w
		switch r.URL.Path {
		case "/streamed":
			_ = http.NewResponseController(w).Flush()
		case "/compressed":
			w.Header().Set("Content-Encoding", "gzip")
			zipped := gzip.NewWriter(w)
			defer zipped.Close()
			body = zipped
		}
		_, _ = body.Write(make([]byte, size))
	})
	for _, path := range []string{"/declared", "/streamed", "/compressed"} {
		if got, err := readAll(t.Context(), direct, site+path, size); err != nil || len(got) != size {
			t.Errorf("%s at the limit: %d bytes, %v", path, len(got), err)
		}
		if _, err := readAll(t.Context(), direct, site+path, size-1); !errors.Is(err, ErrTooLarge) {
			t.Errorf("%s over the limit: %v", path, err)
		}
	}
}

func TestStalledAnswerIsGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, err := readAll(t.Context(), Client{Transport: stalling{}}, "http://127.0.0.1", 100)
		if !errors.Is(err, context.DeadlineExceeded) {
			t.Error(err)
		}
	})
}

// stalling answers, and then sends nothing.
type stalling struct{}

func (stalling) RoundTrip(r *http.Request) (*http.Response, error) {
	body, sender := io.Pipe()
	context.AfterFunc(r.Context(), func() { sender.CloseWithError(context.DeadlineExceeded) })
	return &http.Response{StatusCode: http.StatusOK, Body: body, ContentLength: -1, Request: r}, nil
}

func TestPageIsReadInItsEncoding(t *testing.T) {
	gbk, _ := simplifiedchinese.GBK.NewEncoder().String("<title>醒狮盲盒</title>")
	big5, _ := traditionalchinese.Big5.NewEncoder().String("<title>醒獅</title>")
	for name, tc := range map[string]struct{ charset, body, title, picture string }{
		"open graph wins": {
			body:  `<title>站名</title><meta content="醒狮 &amp; 灯笼" property="og:title"><meta property="og:image" content="/a b.jpg">`,
			title: "醒狮 & 灯笼", picture: "/a%20b.jpg",
		},
		"empty open graph":   {body: "<meta property=og:title content=''><title>\n 醒狮\t盲盒 </title>", title: "醒狮 盲盒"},
		"icon is no title":   {body: `<body><svg><title>图标</title></svg>`},
		"GBK by header":      {charset: "; charset=gbk", body: gbk, title: "醒狮盲盒"},
		"GBK by meta":        {body: `<meta charset="gb2312">` + gbk, title: "醒狮盲盒"},
		"Big5":               {charset: "; charset=big5", body: big5, title: "醒獅"},
		"Latin-1 by header":  {charset: "; charset=iso-8859-1", body: "<title>caf\xe9</title>", title: "café"},
		"cut in a character": {body: "<title>醒狮</title>" + strings.Repeat("狮", maxPageBytes/2), title: "醒狮"},
	} {
		t.Run(name, func(t *testing.T) {
			site := serve(t, func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Content-Type", "text/html"+tc.charset)
				_, _ = io.WriteString(w, tc.body)
			})
			content, err := direct.Get(t.Context(), site, 2*maxPageBytes)
			if err != nil {
				t.Fatal(err)
			}
			defer content.Close()
			page, err := content.Page()
			if err != nil || page.Title != tc.title || strings.TrimPrefix(page.Picture, site) != tc.picture {
				t.Errorf("got %+v, %v", page, err)
			}
		})
	}
}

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

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

func admitted(t *testing.T, handler http.HandlerFunc) string {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	AdmitMock(t, server.Listener)
	return server.URL
}

// intranet is a mock that the guard must keep every request from.
func intranet(t *testing.T) string {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a request got past the guard") }))
	t.Cleanup(server.Close)
	return server.URL
}

func readAll(ctx context.Context, address string, limit int64) ([]byte, error) {
	content, err := Get(ctx, address, limit)
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return io.ReadAll(content)
}

func TestPrivateAddressIsRefusedDirectlyAndAfterARedirect(t *testing.T) {
	private := intranet(t)
	redirecting := admitted(t, func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, private, http.StatusFound) })
	for _, address := range []string{private, redirecting} {
		if _, err := readAll(t.Context(), address, 100); !errors.Is(err, ErrNotPublic) {
			t.Errorf("%s: %v", address, err)
		}
	}
}

func TestNoProxyIsUsed(t *testing.T) {
	if client.Transport.(*http.Transport).Proxy != nil {
		t.Error("a proxy would reach what the guard refuses")
	}
}

func TestRedirectLoopEnds(t *testing.T) {
	site := admitted(t, func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, "/again", http.StatusFound) })
	if _, err := readAll(t.Context(), site, 100); err == nil || !strings.Contains(err.Error(), "redirects") {
		t.Error(err)
	}
}

func TestSizeIsCappedHoweverItIsSent(t *testing.T) {
	const size = 1000
	site := admitted(t, func(w http.ResponseWriter, r *http.Request) {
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
		if got, err := readAll(t.Context(), site+path, size); err != nil || len(got) != size {
			t.Errorf("%s at the limit: %d bytes, %v", path, len(got), err)
		}
		if _, err := readAll(t.Context(), site+path, size-1); !errors.Is(err, ErrTooLarge) {
			t.Errorf("%s over the limit: %v", path, err)
		}
	}
}

func TestStalledAnswerIsGivenUp(t *testing.T) {
	usual := client.Timeout
	client.Timeout = usual / 300
	t.Cleanup(func() { client.Timeout = usual })
	site := admitted(t, func(w http.ResponseWriter, r *http.Request) {
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	})
	if _, err := readAll(t.Context(), site, 100); !errors.Is(err, context.DeadlineExceeded) {
		t.Error(err)
	}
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
			site := admitted(t, func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Content-Type", "text/html"+tc.charset)
				_, _ = io.WriteString(w, tc.body)
			})
			content, err := Get(t.Context(), site, 2*maxPageBytes)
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

package asset_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
)

func TestFetchStoresAFileOrSaysWhyNot(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	private := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a private address was reached") }))
	defer private.Close()
	picture := s.PNG()
	site := backendtest.Website(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/醒狮.png":
			_, _ = w.Write(picture)
		case "/page":
			_, _ = io.WriteString(w, "<html><title>醒狮</title>")
		case "/inward":
			http.Redirect(w, r, private.URL, http.StatusFound)
		case "/huge":
			w.Header().Set("Content-Length", strconv.Itoa(asset.MaxPictureBytes+1))
		case "/cut.png":
			w.Header().Set("Content-Length", "5000")
			_, _ = w.Write(picture)
		default:
			http.NotFound(w, r)
		}
	}))
	req := action.Request{Actor: s.Member}

	reply, err := s.Files.Fetch(t.Context(), req, site+"/醒狮.png?size=large")
	if got := reply.Result; err != nil || got.Name != "醒狮.png" || got.Width != 48 {
		t.Errorf("got %+v, %v", got, err)
	}
	for url, want := range map[string]string{
		private.URL: "内网", site + "/inward": "内网", site + "/page": "是网页", site + "/huge": "超过 50 MB",
		site + "/gone": "HTTP 404", site + "/cut.png": "打不开这个网址", "醒狮.png": "不是网址",
	} {
		if _, err := s.Files.Fetch(t.Context(), req, url); err == nil || !strings.Contains(action.Explain(err).Message, want) {
			t.Errorf("%s: got %v, want %s", url, err, want)
		}
	}
	if _, err := s.Files.Fetch(t.Context(), action.Request{}, site); action.Explain(err).Code != action.CodeUnauthenticated {
		t.Errorf("a stranger got %v", err)
	}
	req.Actor.Token.ReadOnly = true
	if _, err := s.Files.Fetch(t.Context(), req, site+"/gone"); !action.HasCode(err, action.CodeForbidden) {
		t.Errorf("a read-only token got %v, and not a refusal before the download", err)
	}
}

package web_test

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/web"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func TestAFormOverTheRateLimitStoresNoFile(t *testing.T) {
	t.Parallel()
	site := webtest.NewSite(t, backend.Config{})
	handler, err := web.New(web.Config{Backend: site.Backend, RateLimit: 0.001})
	if err != nil {
		t.Fatal(err)
	}
	limited := httptest.NewServer(handler)
	defer limited.Close()
	member, page := site.Client(site.Member), limited.URL+site.Link(link.InspirationCapture, "")[len(site.URL):]
	expectPage(t, member.Open(page), http.StatusOK, "放进灵感库")

	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	_ = form.WriteField("note", "醒狮的配色") // A buffer takes every write.
	_ = form.WriteField("_text", "note")
	file, _ := form.CreateFormFile("assets", "狮.png")
	_, _ = file.Write(site.PNG())
	_ = form.Close()
	got := member.Send(http.MethodPost, page, http.Header{"Content-Type": {form.FormDataContentType()}}, &body)
	expectPage(t, got, http.StatusTooManyRequests, "醒狮的配色")
	if kept := site.Contents()["assets"]; len(kept) > 0 {
		t.Errorf("the refused form left %v", kept)
	}
}

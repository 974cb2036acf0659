package web_test

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func TestAnotherSiteCanNeitherPostNorFrameNorRunAnUpload(t *testing.T) {
	s := webtest.NewSite(t, backend.Config{})
	browser, page := s.Client(s.Member), s.Link(link.InspirationCapture, "")
	form := url.Values{"_do": {inspiration.Create.Name}, "title": {"醒狮"}}
	for name, value := range map[string]string{"Sec-Fetch-Site": "cross-site", "Origin": "https://elsewhere.invalid"} {
		header := http.Header{"Content-Type": {"application/x-www-form-urlencoded"}, name: {value}}
		expectPage(t, browser.Send(http.MethodPost, page, header, strings.NewReader(form.Encode())), http.StatusForbidden, "来自别的网站")
	}
	policy := browser.Submit(page, form).Header.Get("Content-Security-Policy")
	if n := backendtest.Do(s.Studio, s.Member, inspiration.Search, inspiration.SearchInput{}).Total; n != 1 {
		t.Errorf("%d inspirations, want only the one from our own page", n)
	}
	if !strings.Contains(policy, "frame-ancestors 'none'") || !strings.Contains(policy, "script-src 'self';") {
		t.Errorf("the policy is %q", policy)
	}

	var file struct{ URL string }
	uploaded := browser.Send(http.MethodPost, page+"/upload?name=a.html", nil, strings.NewReader("<html><script>alert(1)</script>"))
	if err := json.Unmarshal([]byte(uploaded.Body), &file); err != nil {
		t.Fatal(err)
	}
	served := browser.Open(file.URL).Header
	if served.Get("Content-Type") != "application/octet-stream" || !strings.HasPrefix(served.Get("Content-Disposition"), "attachment") {
		t.Errorf("an uploaded page is served with %v", served)
	}
}

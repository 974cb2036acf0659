package web_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/web"
	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

func TestASignInLinkWorksOnceAndOnlyByPost(t *testing.T) {
	t.Parallel()
	s := webtest.NewSite(t, backend.Config{})
	address, err := s.People.SignInURL(t.Context(), s.Buyer.Name)
	if err != nil {
		t.Fatal(err)
	}
	browser := s.Client(action.Actor{})
	for range 2 {
		expectPage(t, browser.Open(address), http.StatusOK, "以「采购」的身份登录")
	}
	expectPage(t, browser.Open(s.URL), http.StatusUnauthorized, "lingxi signin")
	expectPage(t, browser.Submit(address, nil), http.StatusOK, "从这里开始")
	expectPage(t, s.Client(action.Actor{}).Submit(address, nil), http.StatusUnauthorized, "已用过")
}

func TestASessionEndsWithItsOwnersAccess(t *testing.T) {
	t.Parallel()
	s := webtest.NewSite(t, backend.Config{})
	browser := s.Client(s.Buyer)
	backendtest.Do(s.Studio, s.Admin, team.UpdateUser, team.UpdateUserInput{User: s.Buyer.Name, Active: new(false)})
	expectPage(t, browser.Open(s.URL), http.StatusForbidden, "已停用")
	backendtest.Do(s.Studio, s.Admin, team.UpdateUser, team.UpdateUserInput{User: s.Buyer.Name, Active: new(true)})
	expectPage(t, browser.Open(s.URL), http.StatusUnauthorized, "lingxi signin")
}

func TestSigningOutEndsThatSessionAndEveryCopyOfItsCookie(t *testing.T) {
	t.Parallel()
	s := webtest.NewSite(t, backend.Config{})
	browser, phone, copied := s.Client(s.Buyer), s.Client(s.Buyer), webtest.NewClient(t)
	site, err := url.Parse(s.URL)
	if err != nil {
		t.Fatal(err)
	}
	copied.Jar.SetCookies(site, browser.Jar.Cookies(site))
	expectPage(t, copied.Open(s.URL+"/signout"), http.StatusOK, "从这里开始", "退出登录")

	expectPage(t, browser.Submit(s.URL+"/signout", nil), http.StatusOK, "已退出登录")
	expectPage(t, browser.Open(s.URL), http.StatusUnauthorized, "lingxi signin")
	expectPage(t, copied.Open(s.URL), http.StatusUnauthorized, "lingxi signin")
	expectPage(t, phone.Open(s.URL), http.StatusOK, "从这里开始")
}

// provider sends every browser straight back, with the code that it has.
type provider struct {
	people *team.Directory
	code   string
}

func (p *provider) AuthURL(redirect, state string) string {
	return redirect + "?" + url.Values{"code": {p.code}, "state": {state}}.Encode()
}

func (p *provider) Identify(ctx context.Context, code, _ string) (action.Actor, error) {
	return p.people.ByFeishu(ctx, code)
}

func TestOAuthLeadsBackOnlyInTheBrowserThatBeganIt(t *testing.T) {
	t.Parallel()
	server := httptest.NewUnstartedServer(nil)
	site := "http://" + server.Listener.Addr().String()
	s := backendtest.New(t, backend.Config{PublicURL: site})
	oauth := &provider{people: s.People}
	handler, err := web.New(web.Config{
		Backend: s.Backend, SignIn: oauth, SessionScope: func(*http.Request) string { return oauth.code },
	})
	if err != nil {
		t.Fatal(err)
	}
	server.Config.Handler = handler
	server.Start()
	defer server.Close()
	browser := webtest.NewClient(t)

	expectPage(t, browser.Open(site), http.StatusForbidden, "没有同意登录")
	oauth.code = "ou_buyer"
	got := browser.Open(site + "/?from=chat")
	if expectPage(t, got, http.StatusOK, "采购"); got.URL != site+"/?from=chat" {
		t.Errorf("came back to %s", got.URL)
	}
	oauth.code = "ou_modeler"
	expectPage(t, browser.Open(site), http.StatusOK, "建模师")

	other := webtest.NewClient(t)
	other.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	expectPage(t, browser.Open(other.Open(site).Header.Get("Location")), http.StatusForbidden, "不是从这个浏览器发起的")
}

func expectPage(t *testing.T, got webtest.Response, status int, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if got.Status != status || !strings.Contains(got.Body, text) {
			t.Fatalf("got %d, want %d with %q:\n%s", got.Status, status, text, got.Body)
		}
	}
}

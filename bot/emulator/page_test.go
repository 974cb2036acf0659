package emulator_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
)

func TestPageRefusesOtherHostsOriginsAndChats(t *testing.T) {
	e := newTenant(t, emulator.Config{})
	buyer := e.AddAccount(emulator.Account{Name: "采购"})
	say := func(as *emulator.User) *http.Request {
		return form("/chat/"+as.OpenID+"/"+e.designer.Direct().ID()+"/say", "text", "你好", "file", picture(1))
	}
	elsewhere := say(e.designer)
	elsewhere.Host = "studio.example"
	for name, req := range map[string]*http.Request{
		"another host":   elsewhere,
		"another origin": with(say(e.designer), "Origin", "https://studio.example"),
		"another port":   with(say(e.designer), "Sec-Fetch-Site", "same-site"),
		"another's chat": say(buyer),
	} {
		if got := e.serve(req).Code; got != http.StatusForbidden {
			t.Errorf("%s: got %d", name, got)
		}
	}
	e.serve(say(e.designer))
	if got := e.designer.Direct().Messages(); len(got) != 2 || got[0].Kind != "image" || got[1].Text != "你好" {
		t.Errorf("want only the allowed picture and words, got %+v", got)
	}
}

func TestBrowserSignsInAsItsChosenAccountAndOnlyToARegisteredAddress(t *testing.T) {
	e := newTenant(t, emulator.Config{})
	buyer := e.AddAccount(emulator.Account{Name: "采购"})
	const redirect = "http://127.0.0.1:8080/signin"
	cookie, _, _ := strings.Cut(e.serve(request("GET /?as="+buyer.OpenID, nil)).Header().Get("Set-Cookie"), ";")
	authorize := func() string {
		route := "GET /open-apis/authen/v1/authorize?client_id=cli_test&response_type=code&redirect_uri=" + redirect
		return e.serve(with(request(route, nil), "Cookie", cookie)).Header().Get("Location")
	}
	if got := authorize(); got != "" {
		t.Fatalf("redirected to the unregistered %s", got)
	}
	e.AllowRedirect(redirect)
	back, err := url.Parse(authorize())
	check(t, err)
	granted := e.serve(request("POST /oauth/v3/token", object{
		"grant_type": "authorization_code", "client_id": "cli_test", "client_secret": "secret",
		"code": back.Query().Get("code"), "redirect_uri": redirect,
	}))
	_, token, _ := strings.Cut(granted.Body.String(), `"access_token":"`)
	e.token, _, _ = strings.Cut(token, `"`)
	if got := e.serve(request("GET /open-apis/authen/v1/user_info", nil)).Body.String(); !strings.Contains(got, buyer.OpenID) {
		t.Errorf("signed in as %s", got)
	}
}

package emulator

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
)

const codeLife = 5 * time.Minute

// A grant is an authorisation code.
type grant struct {
	user     *User
	redirect string
	expires  time.Time
	used     bool
}

// AllowRedirect registers an address that sign-in may return to. Its query and fragment play no part in the match.
func (e *Emulator) AllowRedirect(address string) {
	e.change(func() { e.redirects = append(e.redirects, withoutQuery(address)) })
}

// Authorize opens a sign-in address as the user, without a browser, and returns where Feishu would send them next.
func (u *User) Authorize(authURL string) (string, error) {
	address, err := url.Parse(authURL)
	if err != nil {
		return "", fmt.Errorf("read the sign-in address: %w", err)
	}
	return u.emulator.grant(u, address.Query())
}

// authorize asks nothing, as in Feishu's own browser: it signs in the account chosen on the chat page.
func (e *Emulator) authorize(w http.ResponseWriter, r *http.Request) {
	next, err := e.grant(e.visitor(r), r.URL.Query())
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	http.Redirect(w, r, next, http.StatusFound) //nolint:gosec // grant allows only registered addresses.
}

func (e *Emulator) grant(user *User, query url.Values) (string, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	redirect := query.Get("redirect_uri")
	next, err := url.Parse(redirect)
	switch {
	case query.Get("client_id") != e.config.AppID:
		return "", errors.New("20028：client_id 不是这个应用的 App ID")
	case err != nil || !slices.Contains(e.redirects, withoutQuery(redirect)):
		return "", errors.New("20029：redirect_uri 没有登记，请把它加入应用的重定向 URL")
	case query.Get("response_type") != "code":
		return "", errors.New("20001：response_type 必须是 code")
	case user == nil || user.left:
		return "", errors.New("20010：这个账号不能使用该应用，请在聊天页换一个账号")
	}
	code := newID("")
	e.grants[code] = &grant{user: user, redirect: redirect, expires: time.Now().Add(codeLife)}
	back := next.Query()
	back.Set("code", code)
	if query.Has("state") {
		back.Set("state", query.Get("state"))
	}
	next.RawQuery = back.Encode()
	return next.String(), nil
}

func (e *Emulator) exchangeCode(r *http.Request) (any, error) {
	var req struct {
		GrantType string `json:"grant_type"`
		AppID     string `json:"client_id"`
		Secret    string `json:"client_secret"`
		Code      string `json:"code"`
		Redirect  string `json:"redirect_uri"`
	}
	if decode(r, &req) != nil || req.GrantType != "authorization_code" {
		return nil, refuse(20001, "the request is not an authorization_code grant in JSON")
	}
	g := e.grants[req.Code]
	switch {
	case !e.isApp(req.AppID, req.Secret):
		return nil, refuse(20002, "the client secret is invalid")
	case g == nil:
		return nil, refuse(20003, "the authorization code is not found")
	case g.used:
		return nil, refuse(20065, "the authorization code has been used")
	case time.Now().After(g.expires):
		return nil, refuse(20004, "the authorization code has expired")
	case req.Redirect != g.redirect:
		return nil, refuse(20071, "the redirect URI differs from the one that was authorised")
	}
	token := newID("u-")
	g.used, e.sessions[token] = true, g.user
	return object{"code": 0, "access_token": token, "token_type": "Bearer", "expires_in": int(tokenLife.Seconds())}, nil
}

func (e *Emulator) userInfo(r *http.Request) (any, error) {
	switch user := e.sessions[bearer(r)]; {
	case user == nil:
		return nil, refusal{http.StatusOK, 20005, "the user access token is invalid"}
	case user.left:
		return nil, refusal{http.StatusOK, 20021, "the user has resigned"}
	default:
		return success(object{"open_id": user.OpenID, "name": user.Name, "tenant_key": user.TenantKey}), nil
	}
}

func withoutQuery(address string) string {
	if i := strings.IndexAny(address, "?#"); i >= 0 {
		return address[:i]
	}
	return address
}

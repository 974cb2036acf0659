package web

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/gorilla/sessions"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/pages"
)

const (
	sessionCookie  = "lingxi_session"
	flashCookie    = "lingxi_done"
	sessionSeconds = 30 * 24 * 60 * 60
	flashSeconds   = 60
	flashRunes     = 300 // A cookie holds 4 KB.
)

// loadKeys reads the keys anew for each request, so that a rotation counts on every node at once.
func (v *visit) loadKeys() error {
	keys, err := v.Backend.People.SessionKeys(v.r.Context())
	if err != nil {
		return fmt.Errorf("read the keys that sign sessions: %w", err)
	}
	var pairs [][]byte
	for _, key := range keys {
		pairs = append(pairs, key, nil) // Cookies are signed, not encrypted.
	}
	v.cookies = sessions.NewCookieStore(pairs...)
	v.cookies.Options = &sessions.Options{Path: "/", HttpOnly: true, Secure: v.secure, SameSite: http.SameSiteLaxMode}
	v.cookies.MaxAge(sessionSeconds)
	return nil
}

// cookie returns the named cookie's values. One that is altered or expired is as good as none.
func (v *visit) cookie(name string) *sessions.Session {
	cookie, _ := v.cookies.New(v.r, name)
	return cookie
}

func (v *visit) save(cookie *sessions.Session, seconds int) error {
	cookie.Options.MaxAge = seconds
	return v.cookies.Save(v.r, v.w, cookie)
}

// signInNeeded is the error of a visit with no session.
type signInNeeded struct{ error }

func (e signInNeeded) Unwrap() error { return e.error }

// identify finds the visitor by their session.
func (v *visit) identify() error { return v.withinLimit(v.readSession) }

// readSession finds only an id in the session, so a change of roles, or leaving, counts at once.
func (v *visit) readSession() (err error) {
	session := v.cookie(sessionCookie)
	id, ok := session.Values["user"].(int64)
	if !ok || session.Values["scope"] != v.scope() {
		advice := "请从飞书重新打开这个链接。"
		if v.SignIn == nil {
			advice = "请让管理员用 lingxi signin 给你生成一个登录链接，登录后再打开。"
		}
		return signInNeeded{action.Errorf(action.CodeUnauthenticated, "还不知道你是谁。%s", advice)}
	}
	v.actor, err = v.Backend.People.Actor(v.r.Context(), id)
	return err
}

func (v *visit) startSession(actor action.Actor) error {
	session := v.cookie(sessionCookie)
	session.Values = map[any]any{"user": actor.UserID, "scope": v.scope()}
	return v.save(session, sessionSeconds)
}

func (v *visit) scope() string {
	if v.SessionScope == nil {
		return ""
	}
	return v.SessionScope(v.r)
}

// finish sends the browser to a page, which will say once what the named form has done.
func (v *visit) finish(address, form, summary string) error {
	path, _, _ := strings.Cut(address, "?")
	flash := v.cookie(flashCookie)
	flash.Options.Path = path
	flash.Values = map[any]any{"form": fmt.Sprintf("%.100s", form), "summary": fmt.Sprintf("%.*s", flashRunes, summary)}
	if err := v.save(flash, flashSeconds); err != nil {
		return err
	}
	v.redirect(address)
	return nil
}

func (v *visit) takeFlash() {
	flash := v.cookie(flashCookie)
	summary, ok := flash.Values["summary"].(string)
	if !ok || v.r.Header.Get("Lingxi-Script") == "poll" {
		return
	}
	form, _ := flash.Values["form"].(string)
	v.frame.Done = pages.Done{Form: form, Summary: summary}
	flash.Options.Path = v.frame.Path
	_ = v.save(flash, -1) // At worst it shows again, for a minute.
}

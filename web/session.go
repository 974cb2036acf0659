package web

import (
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/sessions"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/pages"
)

const (
	sessionCookie  = "lingxi_session"
	flashCookie    = "lingxi_done"
	sessionSeconds = int(team.SessionLife / time.Second)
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

// readSession asks the backend each time, so a sign-out, a change of roles or leaving counts at once.
func (v *visit) readSession() (err error) {
	session := v.cookie(sessionCookie)
	secret, ok := session.Values["secret"].(string)
	if !ok || session.Values["scope"] != v.scope() {
		return v.askToSignIn()
	}
	v.actor, err = v.Backend.People.BySession(v.r.Context(), secret)
	if action.HasCode(err, action.CodeUnauthenticated) {
		return v.askToSignIn()
	}
	return err
}

func (v *visit) askToSignIn() error {
	advice := "请从飞书重新打开这个链接。"
	if v.SignIn == nil {
		advice = "请让管理员用 lingxi signin 给你生成一个登录链接，登录后再打开。"
	}
	return signInNeeded{action.Errorf(action.CodeUnauthenticated, "还不知道你是谁。%s", advice)}
}

// startSession ends the browser's earlier session, which nobody could sign out of once its cookie is replaced.
func (v *visit) startSession(actor action.Actor) error {
	if err := v.endSession(); err != nil {
		return err
	}
	secret, err := v.Backend.People.StartSession(v.r.Context(), actor)
	if err != nil {
		return err
	}
	session := v.cookie(sessionCookie)
	session.Values = map[any]any{"secret": secret, "scope": v.scope()}
	return v.save(session, sessionSeconds)
}

func (v *visit) endSession() error {
	secret, ok := v.cookie(sessionCookie).Values["secret"].(string)
	if !ok {
		return nil
	}
	return v.Backend.People.EndSession(v.r.Context(), secret)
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

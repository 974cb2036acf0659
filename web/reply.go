package web

import (
	"bytes"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/pages"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

// render buffers the page, so that a failure halfway can still be shown as one.
func (v *visit) render(status int, content templ.Component) error {
	var html bytes.Buffer
	v.frame.Visitor = v.actor.Name
	v.frame.Now = v.Backend.Runner.Now().In(v.Backend.Runner.Zone)
	if err := content.Render(v.frame.Into(v.r.Context()), &html); err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	v.w.WriteHeader(status)
	_, _ = html.WriteTo(v.w) // The browser has gone if this fails.
	return nil
}

// explain returns err as it may be shown, and logs what is left out. The log names the route, since the address holds a token.
func (v *visit) explain(err error) *action.Error {
	refusal := action.Explain(err)
	if refusal.Code == action.CodeInternal && v.r.Context().Err() == nil {
		v.Log.ErrorContext(v.r.Context(), "serve a page", "route", v.r.Pattern, "error", err)
	}
	return refusal
}

func (v *visit) fail(err error) {
	if _, unknown := errors.AsType[signInNeeded](err); unknown && v.canStartOAuth() {
		v.startOAuth()
		return
	}
	refusal := v.explain(err)
	if err := v.render(wire.Status(refusal.Code), pages.Refusal(refusal)); err != nil {
		http.Error(v.w, v.explain(err).Message, http.StatusInternalServerError)
	}
}

// scripted reports whether our own script sent the request, and will handle the answer.
func (v *visit) scripted() bool { return v.r.Header.Get("Lingxi-Script") != "" }

// redirect ends a POST. The script is told the address instead, since it could not follow a redirect to Feishu.
func (v *visit) redirect(path string) {
	v.w.Header().Set("Location", path)
	if v.scripted() {
		v.w.WriteHeader(http.StatusNoContent)
		return
	}
	v.w.WriteHeader(http.StatusSeeOther)
}

// localPath returns the address if it is on this site, and otherwise the home page.
func localPath(address string) string {
	if _, err := url.ParseRequestURI(address); err != nil || !strings.HasPrefix(address, "/") ||
		strings.HasPrefix(address, "//") || strings.Contains(address, `\`) {
		return "/"
	}
	return address
}

package web

import (
	"net/http"
	"strconv"

	"github.com/gorilla/sessions"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/pages"
)

// visit is one request from a browser.
type visit struct {
	*server

	w       http.ResponseWriter
	r       *http.Request
	cookies *sessions.CookieStore

	// actor is nobody until identify or enter succeeds, and link is set by enter.
	actor action.Actor
	link  link.Link
	// frame is what every page is told besides its own data.
	frame pages.Frame
}

// handle shows the error of fn as a page.
func (s *server) handle(fn func(*visit) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		v := &visit{server: s, w: w, r: r, frame: pages.Frame{Path: r.URL.Path, Query: r.URL.Query(), ChatURL: s.ChatURL}}
		if r.Header.Get("Sec-Fetch-Dest") == "iframe" { // The chat is beside it.
			v.frame.ChatURL = ""
		}
		err := v.loadKeys()
		if err == nil {
			err = fn(v)
		}
		if err != nil {
			v.fail(err)
		}
	})
}

// enter checks the link in the address, and who is following it. The link may have expired.
func (v *visit) enter() error { return v.withinLimit(v.followLink) }

func (v *visit) followLink() (err error) {
	if v.link, err = link.Open(v.r.Context(), v.Backend.Runner, v.r.PathValue("token")); err != nil {
		return err
	}
	if v.link.Task != "" {
		err = v.admitGuest()
	} else {
		err = v.readSession()
	}
	if err != nil {
		return err
	}
	v.frame.Path = v.link.Path()
	v.frame.Subject = v.link.Subject
	v.frame.UnsentKey = v.actor.Caller() + "/" + string(v.link.Page) + "/" + v.link.Subject
	return nil
}

func (v *visit) request() action.Request { return action.Request{Actor: v.actor, Via: action.ViaPage} }

// read calls an action that changes nothing, as the visitor. The page's forms carry the version of the first subject read.
func read[In, Out any](v *visit, a action.Action[In, Out], in In) (Out, error) {
	reply, err := a.Run(v.r.Context(), v.Backend.Runner, v.request(), in)
	if v.frame.Seen == 0 {
		v.frame.Seen = reply.Version
	}
	return reply.Result, err
}

// query returns a parameter of the address, such as a filter.
func (v *visit) query(name string) string { return v.frame.Query.Get(name) }

// number returns a parameter of the address, or 0 if it is no positive number.
func (v *visit) number(name string) int {
	n, _ := strconv.ParseInt(v.query(name), 10, 32)
	return max(int(n), 0)
}

package web

import (
	"net/http"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/web/internal/throttle"
)

// picturesPerPage scales the limit on files, since one page asks for many at once.
const picturesPerPage = 20

type limits struct{ pages, files *throttle.Limiter }

func newLimits(perSecond float64) limits {
	return limits{pages: throttle.New(perSecond), files: throttle.New(picturesPerPage * perSecond)}
}

// withinLimit runs a step that finds out who the visitor is, unless they or their address have been too quick.
func (v *visit) withinLimit(identify func() error) error {
	limiter := v.limits.pages
	if v.variant() != "" {
		limiter = v.limits.files
	}
	err := limiter.Admit(v.w, v.r, credential(v.r), func() (string, error) {
		err := identify()
		return v.actor.Caller(), err
	})
	if err != nil {
		v.actor = action.Actor{} // A refused form is still read for its words, and must store no file.
	}
	return err
}

// credential is what a visitor shows again and again: a session, or else an API token or a guest link.
func credential(r *http.Request) string {
	if session, err := r.Cookie(sessionCookie); err == nil {
		return session.Value
	}
	return r.Header.Get("Authorization") + r.PathValue("token")
}

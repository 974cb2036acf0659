package web

import (
	"crypto/rand"
	"net/http"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/pages"
)

// Each attempt has a cookie named after its state. That proves this browser began it, and lets two tabs sign in at once.
const (
	attemptCookie  = "lingxi_oauth_"
	attemptSeconds = 10 * 60
)

func (v *visit) canStartOAuth() bool {
	return v.SignIn != nil && v.r.Method == http.MethodGet && !v.scripted()
}

func (v *visit) callbackURL() string { return v.Backend.Runner.PublicURL + CallbackPath }

func (v *visit) startOAuth() {
	state := rand.Text()
	attempt := v.cookie(attemptCookie + state)
	attempt.Options.Path = CallbackPath
	attempt.Values["back"] = v.r.URL.RequestURI()
	if err := v.save(attempt, attemptSeconds); err != nil {
		v.fail(action.Invalid("这个地址太长了，没法登录。请回到飞书重新点开链接。"))
		return
	}
	http.Redirect(v.w, v.r, v.SignIn.AuthURL(v.callbackURL(), state), http.StatusFound)
}

func finishOAuth(v *visit) error {
	attempt := v.cookie(attemptCookie + v.query("state"))
	back, began := attempt.Values["back"].(string)
	if !began || v.SignIn == nil {
		return action.Forbidden("这次登录已超时，或不是从这个浏览器发起的。请回到飞书重新点开链接。")
	}
	attempt.Options.Path = CallbackPath
	if err := v.save(attempt, -1); err != nil {
		return err
	}
	if v.query("code") == "" {
		return action.Forbidden("你没有同意登录，所以打不开这个页面。请重新点开链接，并选择同意。")
	}
	err := v.signIn(func() (action.Actor, error) {
		return v.SignIn.Identify(v.r.Context(), v.query("code"), v.callbackURL())
	})
	if err != nil {
		return err
	}
	v.redirect(localPath(back))
	return nil
}

// showSignIn only offers a button, because chat apps fetch links for previews.
func showSignIn(v *visit) error {
	var holder action.Actor
	err := v.withinLimit(func() (err error) {
		holder, err = v.Backend.People.PeekSignIn(v.r.Context(), v.r.PathValue("code"))
		return err
	})
	if err != nil {
		return err
	}
	return v.render(http.StatusOK, pages.SignIn(holder.Name))
}

func useSignIn(v *visit) error {
	err := v.signIn(func() (action.Actor, error) { return v.Backend.People.SignIn(v.r.Context(), v.r.PathValue("code")) })
	if err != nil {
		return err
	}
	v.redirect("/")
	return nil
}

// signIn starts the session before the request is counted, since its code is spent by then.
func (v *visit) signIn(redeem func() (action.Actor, error)) error {
	return v.withinLimit(func() (err error) {
		if v.actor, err = redeem(); err != nil {
			return err
		}
		return v.startSession(v.actor)
	})
}

package web

import (
	"net/http"

	"github.com/lingxi-zaowu/lingxi/pages"
)

// signOut leads to a page of its own, because any other would sign the visitor in again through Feishu.
func signOut(v *visit) error {
	if err := v.withinLimit(v.endSession); err != nil {
		return err
	}
	if err := v.save(v.cookie(sessionCookie), -1); err != nil {
		return err
	}
	v.redirect(pages.SignOutPath)
	return nil
}

// showSignedOut says so only if it is true. Someone who is still signed in goes home.
func showSignedOut(v *visit) error {
	if v.cookie(sessionCookie).IsNew {
		return v.render(http.StatusOK, pages.SignedOut())
	}
	v.redirect("/")
	return nil
}

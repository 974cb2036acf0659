package web

import (
	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/pages/guestpage"
)

var (
	modelerPage  = guestPage(invitation.PromiseDate.Definition, modeling.Deliver.Definition, modeling.AnswerRemark.Definition)
	enquiryPage  = guestPage(invitation.SubmitQuote.Definition, invitation.Decline.Definition)
	licensorPage = guestPage(invitation.Remark.Definition, invitation.DeleteRemark.Definition, invitation.Judge.Definition)
)

func guestPage(actions ...*action.Definition) page {
	show := func(v *visit) (templ.Component, error) {
		view, err := read(v, invitation.GetGuestView, struct{}{})
		return guestpage.Page(guestpage.View{GuestView: view, Delivery: v.number("delivery")}), err
	}
	return page{show: show, actions: actions}
}

// admitGuest lets in whoever holds a guest link, as the one whom it was made for. A session counts for nothing here.
func (v *visit) admitGuest() (err error) {
	v.frame.FilePrefix = v.link.Path()
	if v.link.Page == link.Factory {
		v.actor, err = factory.Guest(v.r.Context(), v.Backend.Runner, v.link)
	} else {
		v.actor, err = invitation.Guest(v.r.Context(), v.Backend.Runner, v.link)
	}
	return err
}

// guestsFiles returns the files that are on a guest's page.
func (v *visit) guestsFiles() ([]asset.Asset, error) {
	if v.link.Page == link.Factory {
		view, err := read(v, factory.GetGuestView, struct{}{})
		return view.Shared, err
	}
	view, err := read(v, invitation.GetGuestView, struct{}{})
	return view.Shared, err
}

// withGuestPreview lets a project's page show, in its own place, what an invited guest sees.
func withGuestPreview(show func(*visit) (templ.Component, error)) func(*visit) (templ.Component, error) {
	return func(v *visit) (templ.Component, error) {
		if v.query("guest") == "" {
			return show(v)
		}
		view, err := read(v, invitation.Preview, invitation.PreviewInput{Input: product.Input{Project: v.link.Subject}, Of: v.query("guest")})
		return guestpage.Preview(guestpage.View{GuestView: view, Delivery: v.number("delivery")}), err
	}
}

package web

import (
	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/backend/product/signoff"
	"github.com/lingxi-zaowu/lingxi/pages/approvalpage"
)

var signOffs = page{
	show: withGuestPreview(showSignOffs),
	actions: []*action.Definition{
		signoff.Request.Definition, signoff.Approve.Definition, signoff.Reject.Definition,
		signoff.HandOver.Definition, signoff.Withdraw.Definition, signoff.Waive.Definition,
		invitation.CreateLink.Definition, link.Revoke.Definition,
	},
}

func showSignOffs(v *visit) (_ templ.Component, err error) {
	var view approvalpage.SignOffsView
	p := product.Input{Project: v.link.Subject}
	if view.SignOffReview, err = read(v, signoff.GetReview, p); err != nil {
		return nil, err
	}
	if view.Invitations, err = read(v, invitation.List, p); err != nil {
		return nil, err
	}
	if !view.Invitations.Allows(product.ForReview) {
		return approvalpage.SignOffs(view), nil
	}
	usual, err := read(v, invitation.Preview, invitation.PreviewInput{Input: p, Of: string(product.ForReview)})
	view.Reviewable = usual.Invitation.Files
	return approvalpage.SignOffs(view), err
}

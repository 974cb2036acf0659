package web

import (
	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/pages/briefpage"
)

var modelBrief = page{
	show: withGuestPreview(withPreview(showModelBrief)),
	actions: []*action.Definition{
		brief.Write.Definition, brief.Confirm.Definition, brief.Discard.Definition,
		modeling.Deliver.Definition, modeling.Accept.Definition, modeling.Reject.Definition,
		modeling.Remark.Definition, modeling.DeleteRemark.Definition, modeling.RestoreRemark.Definition,
		modeling.ResolveRemark.Definition, modeling.ReopenRemark.Definition, invitation.CreateLink.Definition, link.Revoke.Definition,
		draft.Brief.Definition, draft.Accept.Definition,
	},
}

func showModelBrief(v *visit) (templ.Component, error) {
	status, err := read(v, project.GetStatus, product.Input{Project: v.link.Subject})
	if err != nil {
		return nil, err
	}
	view := briefpage.View{Status: status, View: v.query("view"), Version: v.number("version"), Delivery: v.number("delivery")}
	if view.Invitations, err = read(v, invitation.List, product.Input{Project: v.link.Subject}); err != nil {
		return nil, err
	}
	view.Draft, err = v.waitingDraft(draft.Brief.Name)
	return briefpage.Brief(view), err
}

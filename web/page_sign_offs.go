package web

import (
	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/signoff"
	"github.com/lingxi-zaowu/lingxi/pages/approvalpage"
)

var signOffs = page{
	show: func(v *visit) (templ.Component, error) {
		review, err := read(v, signoff.GetReview, product.Input{Project: v.link.Subject})
		return approvalpage.SignOffs(review), err
	},
	actions: []*action.Definition{
		signoff.Request.Definition, signoff.Approve.Definition, signoff.Reject.Definition,
		signoff.HandOver.Definition, signoff.Withdraw.Definition, signoff.Waive.Definition,
	},
}

package web

import (
	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/pages/approvalpage"
)

var approvalReview = page{
	show: func(v *visit) (templ.Component, error) {
		if v.query("view") == "pack" {
			pack, err := read(v, factory.GetPack, product.Input{Project: v.link.Subject})
			return approvalpage.Pack(pack), err
		}
		in := approval.ReviewInput{Input: product.Input{Project: v.link.Subject}, Number: v.number("number")}
		review, err := read(v, approval.GetReview, in)
		return approvalpage.Review(review), err
	},
	actions: []*action.Definition{
		approval.Submit.Definition, approval.Approve.Definition, approval.Reject.Definition,
		approval.HandOver.Definition, approval.Withdraw.Definition,
	},
}

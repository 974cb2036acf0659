package web

import (
	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/pages/approvalpage"
)

var approvalReview = page{
	show: func(v *visit) (templ.Component, error) {
		in := product.ReviewInput{Input: product.Input{Project: v.link.Subject}, Number: v.number("number")}
		review, err := read(v, product.GetReview, in)
		return approvalpage.Review(review), err
	},
	actions: []*action.Definition{
		product.Submit.Definition, product.Approve.Definition, product.Reject.Definition,
		product.HandOverApproval.Definition, product.Withdraw.Definition,
	},
}

package web

import (
	"net/url"

	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/backend/product/payment"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/pages/quotepage"
)

var quotes = page{
	show: withGuestPreview(withPreview(showQuotes)),
	actions: []*action.Definition{
		quote.Record.Definition, invitation.CreateLink.Definition, link.Revoke.Definition, sample.Update.Definition,
		factory.PromiseDate.Definition, factory.SendPhotos.Definition, factory.AnswerRevision.Definition, factory.Ship.Definition,
		payment.Record.Definition, payment.Void.Definition, invitation.RequestQuotes.Definition,
	},
	adjust: func(fields url.Values) { fields.Add("factories", fields.Get("new_factory")) },
}

func showQuotes(v *visit) (_ templ.Component, err error) {
	var view quotepage.View
	p := product.Input{Project: v.link.Subject}
	if view.Status, err = read(v, project.GetStatus, p); err != nil {
		return nil, err
	}
	if view.Answers, err = read(v, factory.ListAnswers, p); err != nil {
		return nil, err
	}
	if view.Factories, err = read(v, factory.List, product.Paging{}); err != nil {
		return nil, err
	}
	if view.Invitations, err = read(v, invitation.List, p); err != nil {
		return nil, err
	}
	comparing := quote.CompareInput{Input: p, Quantity: int64(v.number("quantity")), Unit: product.Unit(v.query("unit"))}
	if view.Comparison, err = ifPermitted(read(v, quote.Compare, comparing)); err != nil {
		return nil, err
	}
	if view.Spending, err = ifPermitted(read(v, payment.GetSpending, payment.SpendingInput{Project: p.Project})); err != nil {
		return nil, err
	}
	view.Links, err = ifPermitted(read(v, invitation.ListLinks, p))
	return quotepage.Quotes(view), err
}

// ifPermitted returns nil for a part of a page that the visitor has no right to.
func ifPermitted[T any](part T, err error) (*T, error) {
	if action.HasCode(err, action.CodeForbidden) {
		return nil, nil
	}
	return &part, err
}

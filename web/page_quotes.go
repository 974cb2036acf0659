package web

import (
	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/pages/quotepage"
)

var quotes = page{
	show: withPreview(showQuotes),
	actions: []*action.Definition{
		product.RecordQuote.Definition, product.CreateGuestLink.Definition, link.Revoke.Definition, product.UpdateRound.Definition,
		product.PromiseDate.Definition, product.SendPhotos.Definition, product.AnswerRevision.Definition, product.ShipSample.Definition,
	},
}

func showQuotes(v *visit) (_ templ.Component, err error) {
	var view quotepage.View
	project := product.Input{Project: v.link.Subject}
	if view.Status, err = read(v, product.GetStatus, project); err != nil {
		return nil, err
	}
	if view.Answers, err = read(v, product.ListFactoryAnswers, project); err != nil {
		return nil, err
	}
	if view.Factories, err = read(v, product.ListFactories, product.Paging{}); err != nil {
		return nil, err
	}
	comparing := product.CompareInput{Input: project, Quantity: int64(v.number("quantity"))}
	if view.Comparison, err = ifPermitted(read(v, product.CompareQuotes, comparing)); err != nil {
		return nil, err
	}
	view.Links, err = ifPermitted(read(v, product.ListGuestLinks, project))
	return quotepage.Quotes(view), err
}

// ifPermitted returns nil for a part of a page that the visitor has no right to.
func ifPermitted[T any](part T, err error) (*T, error) {
	if action.HasCode(err, action.CodeForbidden) {
		return nil, nil
	}
	return &part, err
}

package web

import (
	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/pages"
)

var factory = page{
	show: func(v *visit) (templ.Component, error) {
		sheet, err := read(v, product.GetSheet, struct{}{})
		return pages.Factory(sheet), err
	},
	actions: []*action.Definition{
		product.PromiseDate.Definition, product.SubmitQuote.Definition, product.SendPhotos.Definition,
		product.AnswerRevision.Definition, product.ShipSample.Definition,
	},
}

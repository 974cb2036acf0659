package web

import (
	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/pages/factorypage"
)

var factory = page{
	show: func(v *visit) (templ.Component, error) {
		sheet, err := read(v, product.GetSheet, struct{}{})
		return factorypage.Factory(sheet), err
	},
	actions: []*action.Definition{
		product.PromiseDate.Definition, product.SubmitQuote.Definition, product.SendPhotos.Definition,
		product.AnswerRevision.Definition, product.ShipSample.Definition,
	},
}

// withPreview lets a project's page show, in its own place, what a factory sees. The address names the sample task,
// or "draft" for the current brief.
func withPreview(show func(*visit) (templ.Component, error)) func(*visit) (templ.Component, error) {
	return func(v *visit) (templ.Component, error) {
		in := product.PreviewInput{TaskInput: product.TaskInput{Project: v.link.Subject}}
		of := v.query("preview")
		switch of {
		case "":
			return show(v)
		case "draft":
			in.Draft = true
		default:
			in.Task = of
		}
		sheet, err := read(v, product.PreviewSheet, in)
		return factorypage.Preview(sheet), err
	}
}

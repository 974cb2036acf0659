package web

import (
	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/pages/factorypage"
)

var factoryPage = page{
	show: func(v *visit) (templ.Component, error) {
		view, err := read(v, factory.GetGuestView, struct{}{})
		return factorypage.Factory(view), err
	},
	actions: []*action.Definition{
		factory.PromiseDate.Definition, factory.SubmitQuote.Definition, factory.SendPhotos.Definition,
		factory.AnswerRevision.Definition, factory.Ship.Definition,
	},
}

// withPreview lets a project's page show, in its own place, what a factory sees. The address names the sample task,
// or "draft" for the current brief.
func withPreview(show func(*visit) (templ.Component, error)) func(*visit) (templ.Component, error) {
	return func(v *visit) (templ.Component, error) {
		in := factory.PreviewInput{TaskInput: product.TaskInput{Project: v.link.Subject}}
		of := v.query("preview")
		switch of {
		case "":
			return show(v)
		case "draft":
			in.Draft = true
		default:
			in.Task = of
		}
		view, err := read(v, factory.Preview, in)
		return factorypage.Preview(view), err
	}
}

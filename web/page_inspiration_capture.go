package web

import (
	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/pages/inspirationpage"
)

const recentCaptures = 6

var inspirationCapture = inspirationPage(showInspirationCapture)

func showInspirationCapture(v *visit) (templ.Component, error) {
	if v.link.Subject != "" {
		status, err := read(v, project.GetStatus, product.Input{Project: v.link.Subject})
		return inspirationpage.ProjectReferences(status), err
	}
	recent, err := read(v, inspiration.Search, inspiration.SearchInput{Mine: true, Limit: recentCaptures})
	if err != nil {
		return nil, err
	}
	tags, err := read(v, inspiration.ListTags, struct{}{})
	return inspirationpage.Capture(recent.Items, tags.Items), err
}

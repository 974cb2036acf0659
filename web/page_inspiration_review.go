package web

import (
	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/pages/inspirationpage"
)

const inspirationsPerPage = 30

var inspirationReview = inspirationPage(showInspirationReview)

func showInspirationReview(v *visit) (templ.Component, error) {
	filter := inspiration.SearchInput{
		Query: v.query("q"), Verdict: inspiration.Verdict(v.query("verdict")), Tag: v.query("tag"), Mine: v.query("mine") != "",
		Project: v.link.Subject, Deleted: v.query("trash") != "", Limit: inspirationsPerPage, Offset: v.number("from"),
	}
	matches, err := read(v, inspiration.Search, filter)
	if err == nil && len(matches.Items) == 0 && matches.Total > 0 { // A verdict has emptied the last page.
		filter.Offset = (matches.Total - 1) / filter.Limit * filter.Limit
		matches, err = read(v, inspiration.Search, filter)
	}
	if err != nil {
		return nil, err
	}
	tags, err := read(v, inspiration.ListTags, struct{}{})
	return inspirationpage.Library(matches, filter, tags.Items), err
}

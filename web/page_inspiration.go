package web

import (
	"cmp"
	"net/url"
	"strings"
	"unicode"

	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/pages/inspirationpage"
)

// inspirationPage adds to a page's own view what both inspiration pages can do: open one inspiration, and warn of duplicates.
func inspirationPage(own func(*visit) (templ.Component, error)) page {
	show := func(v *visit) (templ.Component, error) {
		uploads := v.frame.Query["check"]
		if len(uploads) > 0 {
			duplicates, err := v.Backend.Files.Lookalikes(v.r.Context(), v.actor, uploads)
			return inspirationpage.Duplicates(duplicates), err
		}
		kind, _ := action.ParseCode(v.link.Subject)
		if kind == action.KindInspiration || v.query("item") != "" {
			item, err := read(v, inspiration.Get, inspiration.Input{Inspiration: cmp.Or(v.query("item"), v.link.Subject)})
			return inspirationpage.Inspiration(v.link.Page, item), err
		}
		return own(v)
	}
	return page{show: show, adjust: addTypedTags, actions: []*action.Definition{
		inspiration.Create.Definition, inspiration.Update.Definition, inspiration.Review.Definition, inspiration.ReviewMany.Definition,
		inspiration.Delete.Definition, inspiration.Restore.Definition,
		asset.AttachReferences.Definition, asset.RemoveReferences.Definition, project.Create.Definition,
	}}
}

// addTypedTags joins the new tags, typed as one line, to those that were ticked.
func addTypedTags(form url.Values) {
	if !form.Has("new_tags") {
		return
	}
	typed := strings.FieldsFunc(form.Get("new_tags"), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",，、;；#＃", r) })
	form["tags"] = append(append([]string{""}, form["tags"]...), typed...) // The blank tells "no tags" from "not given".
}

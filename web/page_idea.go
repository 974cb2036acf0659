package web

import (
	"cmp"

	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/idea"
	"github.com/lingxi-zaowu/lingxi/pages/ideapage"
)

const ideasPerPage = 30

var ideaThread = page{
	show: showIdeas,
	actions: []*action.Definition{
		idea.Create.Definition, idea.Update.Definition, idea.Share.Definition,
		idea.Execute.Definition, idea.Reply.Definition, idea.Release.Definition, idea.Cancel.Definition,
	},
}

// showIdeas shows the idea that the link or the address names, and otherwise the list.
func showIdeas(v *visit) (templ.Component, error) {
	code := cmp.Or(v.link.Subject, v.query("item"))
	if code == "" {
		filter := idea.ListInput{Status: idea.Status(v.query("status")), Before: idea.ID(v.number("before")), Limit: ideasPerPage}
		list, err := read(v, idea.List, filter)
		return ideapage.Ideas(list, filter), err
	}
	id, err := idea.ParseID(code)
	if err != nil {
		return nil, err
	}
	thread, err := read(v, idea.Get, idea.Input{ID: id})
	return ideapage.Idea(thread), err
}

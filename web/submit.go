package web

import (
	"maps"
	"net/http"
	"slices"
	"strconv"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/pages"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

var errNotThisPage = action.Invalid("这个页面不能做这件事，请刷新后再试。")

// submitForm runs the action that a page's form names. Whatever goes wrong, the answer holds what was typed.
func submitForm(v *visit) error {
	refusal := v.enter()
	typed, unread := v.readForm()
	typed.keepEdits()
	v.frame.Typed = typed.Values
	switch {
	case refusal != nil:
		return refusal
	case v.link.Expired && unread != nil:
		return unread
	case unread != nil:
		return v.show(v.refuse(typed, unread))
	case v.link.Expired && !typed.Has("_renew"):
		return v.render(http.StatusGone, pages.Expired(v.link, typed.Values))
	case v.link.Expired:
		if err := v.renew(); err != nil {
			return err
		}
	}
	if err := v.submit(typed); err != nil {
		return v.show(v.refuse(typed, err))
	}
	return nil
}

// refuse has the page draw the form as it was typed, with why it did nothing. It returns the status to answer with.
func (v *visit) refuse(typed form, err error) int {
	v.frame.Typed = typed.Values
	v.frame.Problem = v.explain(err)
	return wire.Status(v.frame.Problem.Code)
}

// renew goes on under a fresh link to the same place.
func (v *visit) renew() error {
	fresh, err := link.Renew.Run(v.r.Context(), v.Backend.Runner, v.request(), link.Input{Link: v.link.ID})
	if err == nil {
		v.link = fresh.Result
		v.frame.Path = fresh.Result.Path()
	}
	return err
}

func (v *visit) submit(typed form) error {
	switch typed.action() {
	case "":
		v.redirect(v.frame.Address())
		return nil
	case link.Create.Name:
		return v.goTo(typed)
	}
	def, fields, err := v.resolve(typed)
	if err != nil {
		return err
	}
	reply, err := v.run(def, fields)
	if err != nil {
		return err
	}
	if reply.Confirmation != nil {
		v.askFirst(reply.Confirmation, v.frame.Address(), typed.id())
		return nil
	}
	return v.finish(v.frame.Address(), typed.id(), reply.Summary)
}

// resolve returns the action that the form names, if it is one of this page's, and its fields. A link to one project keeps to it.
func (v *visit) resolve(typed form) (*action.Definition, form, error) {
	page := pageTable[v.link.Page]
	fields := form{maps.Clone(typed.Values)}
	i := slices.IndexFunc(page.actions, func(def *action.Definition) bool { return def.Name == typed.action() })
	if i < 0 {
		return nil, fields, errNotThisPage
	}
	kind, _ := action.ParseCode(v.link.Subject)
	if kind == action.KindProject {
		fields.Set("project", v.link.Subject)
	}
	if page.adjust != nil {
		page.adjust(fields.Values)
	}
	return page.actions[i], fields, nil
}

func (v *visit) run(def *action.Definition, fields form) (action.Reply[any], error) {
	input, err := fields.input(def)
	if err != nil {
		return action.Reply[any]{}, err
	}
	req := v.request()
	req.Key = fields.last("_nonce")
	req.Seen, _ = strconv.ParseInt(fields.last("_seen"), 10, 64)
	return action.Action[any, any]{Definition: def}.Do(v.r.Context(), v.Backend.Runner, req, input) // A guest's verb is in no catalogue.
}

// goTo leads to another page. That takes a link of its own, and so a POST.
func (v *visit) goTo(typed form) error {
	in := link.CreateInput{Page: link.Page(typed.Get("page")), Project: typed.Get("subject")}
	reply, err := link.Create.Run(v.r.Context(), v.Backend.Runner, v.request(), in)
	if err != nil {
		return err
	}
	v.redirect(reply.Result.Path())
	return nil
}

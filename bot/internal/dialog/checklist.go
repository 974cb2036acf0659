package dialog

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// offerChecklist shows all that a message would do, for one press to do all or none.
func (t *turn) offerChecklist(requests []view.Request, options ranking) (view.View, error) {
	v := view.View{Tone: card.Info, Title: fmt.Sprintf("要办这 %d 件事吗？", len(requests)), Note: "点了才会办；有一件办不成，就都不办。"}
	label := "全部照办"
	if t.pasted() {
		v.Title = "从工厂的话里读到这些"
		label = "全部代录"
	}
	for i, req := range requests {
		headline, details, err := t.inWords(req)
		if err != nil {
			return v, err
		}
		v.Text += fmt.Sprintf("%d. %s\n", i+1, view.Join("｜", headline, strings.Join(details, "，")))
		if i == 0 || req.Project() == v.Subject {
			v.Subject = req.Project()
		} else {
			v.Subject = ""
		}
	}
	all, err := t.bundle(requests)
	if err != nil {
		return v, err
	}
	all.Shown = true
	v.Yes = &all
	v.Buttons = []view.Button{{Label: label, Request: &all, Personal: true, Primary: true}}
	// The message may as well be one request, whose reason reads like another.
	whole := slices.DeleteFunc(slices.Clone(options), func(o option) bool { return !o.writes() || o.share < 0.1 })
	offers, err := t.offers(whole)
	for _, o := range offers {
		if len(o.button.Request.Steps) == 0 && len(requests) > 1 && !t.pasted() && len(v.Buttons) < maxOffers {
			o.button.Label = "只办：" + o.button.Label
			v.Buttons = append(v.Buttons, o.button)
		}
	}
	return v, err
}

// bundle returns one request for several. Those that still lack an input follow the checklist, and ask for it then.
func (t *turn) bundle(requests []view.Request) (view.Request, error) {
	if len(requests) == 1 {
		return requests[0], nil
	}
	all := view.Request{Action: action.RunChecklist.Name}
	var later []view.Request
	for _, req := range requests {
		req.Shown = true
		prepared := req
		err := t.prepare(&prepared)
		if action.UnlessRefusal(err) != nil {
			return all, err
		} else if err != nil { // An earlier step may be what it waits for.
			prepared = req
		}
		def, err := t.Runner.Lookup(prepared.Action)
		if err != nil {
			return all, err
		}
		// What follows a new project needs its code.
		creates := req.Action == project.Create.Name || len(later) > 0 && later[len(later)-1].Action == project.Create.Name
		if creates || len(missing(def, prepared)) > 0 || isSlow(def.Name) || prepared.Then != nil {
			later = append(later, req)
		} else {
			all.Steps = append(all.Steps, prepared)
			all.Spends = all.Spends || prepared.Spends
		}
	}
	if len(all.Steps) > 0 {
		later = slices.Insert(later, 0, all)
	}
	for i := len(later) - 1; i > 0; i-- {
		follow(&later[i-1], later[i])
	}
	return later[0], nil
}

// follow puts next at the end of a request's chain.
func follow(req *view.Request, next view.Request) {
	if req.Then != nil {
		first := *req.Then
		follow(&first, next)
		next = first
	}
	req.Then = &next
}

// checklistInput returns a checklist's steps as its action takes them.
func checklistInput(req view.Request) (in action.ChecklistInput) {
	for _, step := range req.Steps {
		in.Steps = append(in.Steps, action.ChecklistStep{Action: step.Action, Input: step.Input, Seen: step.Seen})
	}
	return in
}

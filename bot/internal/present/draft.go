package present

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// Draft returns the card of a new draft: what it says, the words that it was made from, and how to accept it.
func Draft(r *records.Reader, reply action.Reply[any]) (view.View, error) {
	d, err := records.Result[draft.Draft](reply)
	if err != nil {
		return view.View{}, err
	}
	if r.InPublic() { // The speaker may see prices, and their group may not.
		public, err := records.Read(r, draft.Get, draft.Input{Draft: d.ID})
		if err != nil {
			return view.View{}, err
		}
		d.Prices = public.Prices
		d.Words = public.Words
		d.Items = public.Items
	}
	v := view.View{Tone: card.Info, Title: d.Title, Text: reply.Summary, Fields: draftFields(d), Note: d.Notice, Thrifty: true}
	v.Subject = reply.Subject
	v.AddField("报价", d.Prices)
	v.AddField("你的原话", d.Words)
	for _, step := range d.Accept {
		v.Buttons = append(v.Buttons, view.Personal(step.Label, view.StepRequest(step, 0)))
	}
	if len(d.Accept) == 1 {
		v.Yes = v.Buttons[0].Request
		v.Buttons[0].Primary = true
	}
	if len(d.Accept) > 0 {
		v.Note += "点按钮才会生效。"
	}
	if !records.Is(action.KindProject, v.Subject) {
		return v, nil
	}
	p, err := r.Project(v.Subject)
	if err != nil {
		return v, err
	}
	var steps view.View
	err = Project(r, &steps, p, "")
	v.Buttons = append(v.Buttons, slices.DeleteFunc(steps.Buttons, func(b view.Button) bool {
		return b.Request != nil && (len(d.Accept) > 0 || IsDraft(b.Request.Action))
	})...)
	return v, err
}

// IsDraft reports an action that only drafts.
func IsDraft(name string) bool { return strings.HasPrefix(name, "draft_") }

func draftFields(d draft.Draft) (fields []card.Field) {
	for _, item := range d.Items {
		var said []string
		for _, line := range item.Lines {
			value := cmp.Or(line.Value, "（待定）")
			said = append(said, line.Label+"："+value)
			if len(d.Items) == 1 {
				fields = append(fields, card.Field{Label: line.Label, Value: value})
			}
		}
		if len(d.Items) > 1 {
			fields = append(fields, card.Field{Label: fmt.Sprintf("第 %d 条", item.Number), Value: view.Lines(said...)})
		}
	}
	return fields
}

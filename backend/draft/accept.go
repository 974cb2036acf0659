package draft

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

const acceptName = "accept_draft"

// AcceptInput names a draft, and which of its items to take.
type AcceptInput struct {
	Input

	Items []int `json:"items,omitempty" label:"第几条" jsonschema:"Numbers of the items to take; by default, all. Of directions, name one."`
}

// Accepted is a draft after it was accepted, and what each verb returned.
type Accepted struct {
	Draft   Draft `json:"draft"`
	Results []any `json:"results"`
}

// Accept runs the real verb for each chosen item: all of them or none. An item is accepted once.
var Accept = action.Define(action.Spec{
	Name: acceptName, Title: "采纳草稿", Who: action.Only(action.Member), TeamMay: true,
	Description: "Accept a draft, or some of its items, by running the verbs that it names with the caller's own rights.",
}, accept)

func accept(c *action.Call, in AcceptInput) (Accepted, error) {
	row, subject, err := find(c, in.Draft)
	if err != nil {
		return Accepted{}, err
	}
	d, err := show(c, row, subject)
	if err != nil {
		return Accepted{}, err
	}
	numbers, err := d.choose(in.Items)
	if err != nil {
		return Accepted{}, err
	}
	if c.Actor.Team && len(numbers) > 1 { // Its proposal to a person can hold only one verb.
		return Accepted{}, action.Forbidden("团队助手一次只能提议一条。请指明一条，或请本人采纳 %s。", d.ID).In("items")
	}
	c.BasedOn(row.Version)
	var results []any
	for _, number := range numbers {
		item := &d.Items[number-1]
		result, err := c.Delegate(item.Action, item.Input)
		if err != nil {
			return Accepted{}, err
		}
		item.Accepted = true
		results = append(results, result)
	}
	content, err := json.Marshal(d.Content)
	if err != nil {
		return Accepted{}, err
	}
	d.Accept = d.steps(c, subject)
	return Accepted{Draft: d, Results: results}, c.DB.SetDraftContent(c, row.ID, string(content))
}

// open returns the numbers of the items that can still be accepted.
func (d Draft) open() []int {
	var numbers []int
	for _, item := range d.Items {
		if item.Action != "" && !item.Accepted {
			numbers = append(numbers, item.Number)
		}
	}
	return numbers
}

// choose returns the numbers of the items to accept, in order.
func (d Draft) choose(named []int) ([]int, error) {
	open := d.open()
	named = slices.Compact(slices.Sorted(slices.Values(named)))
	switch {
	case !slices.ContainsFunc(d.Items, func(item Item) bool { return item.Action != "" }):
		return nil, action.Refused("%s %s 只供阅读，没有要采纳的内容。", d.Title, d.ID)
	case len(open) == 0:
		return nil, action.Conflict("%s %s 已经采纳过了，不会再做一次。", d.Title, d.ID)
	case d.Alternatives && len(named) != 1:
		err := action.Invalid("%s %s 一次只能选一条，请指明第几条。", d.Title, d.ID).In("items")
		for _, number := range open {
			err.Choices = append(err.Choices, action.Choice{Value: fmt.Sprint(number), Label: d.Items[number-1].Lines[0].Value})
		}
		return nil, err
	case len(named) == 0:
		return open, nil
	}
	for _, number := range named {
		if number < 1 || number > len(d.Items) {
			return nil, action.Invalid("%s 只有 %d 条，没有第 %d 条，请核对。", d.ID, len(d.Items), number).In("items")
		}
		if !slices.Contains(open, number) {
			return nil, action.Conflict("%s 的第 %d 条已经采纳过了，请去掉它再试。", d.ID, number).In("items")
		}
	}
	return named, nil
}

// steps lists the ways to accept the draft that the actor's rights and the subject's state allow.
func (d Draft) steps(c *action.Call, subject action.Subject) []action.Step {
	steps, open := []action.Step{}, d.open()
	if len(open) == 0 || subject != nil && !c.May(d.Items[open[0]-1].Action, subject) {
		return steps
	}
	if d.Alternatives {
		for _, number := range open {
			input := map[string]any{"draft": d.ID, "items": []int{number}}
			steps = append(steps, action.Step{Action: acceptName, Label: fmt.Sprintf("用第 %d 条", number), Input: input})
		}
		return steps
	}
	label := fmt.Sprintf("采纳这 %d 条", len(open))
	if verb, err := c.Lookup(d.Items[open[0]-1].Action); err == nil && len(d.Items) == 1 {
		label = "采纳并" + verb.Title
	}
	return append(steps, action.Step{Action: acceptName, Label: label, Input: map[string]any{"draft": d.ID}})
}

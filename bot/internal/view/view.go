// Package view is a card as it is stored: its pictures are assets, and its buttons hold whole requests.
// Feishu gets only a button's place on the card, so a press cannot ask for anything that the card did not offer.
package view

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
)

// View is what a card shows, and what it remembers.
type View struct {
	Memo

	Tone     card.Tone    `json:"tone,omitempty"`
	Title    string       `json:"title,omitempty"`
	Text     string       `json:"text,omitempty"`
	Fields   []card.Field `json:"fields,omitempty"`
	Pictures []string     `json:"pictures,omitempty"`
	// Numbered says that the text counts the pictures, so they are shown all or not at all.
	Numbered bool `json:"numbered,omitempty"`
	// Thrifty shows only the pictures that Feishu already has, so that the card costs one call.
	Thrifty bool     `json:"thrifty,omitempty"`
	Buttons []Button `json:"buttons,omitempty"`
	Note    string   `json:"note,omitempty"`
	// Elsewhere is a page that does what the buttons do, for when Feishu refuses the card.
	Elsewhere string `json:"elsewhere,omitempty"`
}

// Button opens URL, or makes Request in the name of whoever presses it.
type Button struct {
	Label   string   `json:"label"`
	URL     string   `json:"url,omitempty"`
	Request *Request `json:"request,omitempty"`
	// Personal keeps it, in a group, to the person whom the card answers.
	Personal bool `json:"personal,omitempty"`
	Primary  bool `json:"primary,omitempty"`
	// Form holds the inputs that the button sends, each named after a field of Request.
	Form []card.Input `json:"form,omitempty"`
}

// Personal returns a button that only the person whom its card answers may press.
func Personal(label string, req Request) Button {
	return Button{Label: label, Request: &req, Personal: true}
}

// AddField adds a line with a label. One with no value is not shown.
func (v *View) AddField(label, value string) {
	v.Fields = append(v.Fields, card.Field{Label: label, Value: value})
}

// Closed returns the view with nothing left to press or answer.
func (v View) Closed(why string) View {
	v.Buttons = slices.DeleteFunc(slices.Clone(v.Buttons), func(b Button) bool { return b.Request != nil })
	v.Tone = card.Muted
	v.Note = why
	v.Question = nil
	v.Yes = nil
	v.No = nil
	v.AgentAsks = false
	return v
}

// Card lays the view out. value returns what a press of the button at an index sends back.
func (v View) Card(imageKeys []string, value func(button int) map[string]string) *card.Card {
	c := card.New(v.Tone, v.Title).Text(v.Text).Fields(v.Fields...).Pictures(imageKeys...)
	var buttons []card.Button
	for i, b := range v.Buttons {
		button := card.Link(b.Label, b.URL)
		if b.Request != nil {
			button = card.Callback(b.Label, value(i))
		}
		if b.Primary {
			button = button.Primary()
		}
		if len(b.Form) > 0 {
			c = c.Form(card.Form{Inputs: b.Form, Submit: button})
		} else {
			buttons = append(buttons, button)
		}
	}
	return c.Buttons(buttons...).Note(v.Note)
}

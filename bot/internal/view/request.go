package view

import (
	"cmp"
	"fmt"
	"maps"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// Input is the input of an action.
type Input = map[string]any

// Request is a call of an action that may still lack some of its input. Words, buttons and the model all come down to one.
type Request struct {
	Action string `json:"action"`
	Input  Input  `json:"input"`
	// Steps are the requests of a checklist.
	Steps []Request `json:"steps,omitempty"`
	// Seen is the version of the subject that the button's card showed.
	Seen int64 `json:"seen,omitempty"`
	// Title heads the card of the result, in place of the action's own title.
	Title string `json:"title,omitempty"`

	// Verb is the verb that Said was taken for, and About the project that it was found to be about.
	Verb  string `json:"verb,omitempty"`
	Said  string `json:"said,omitempty"`
	About string `json:"about,omitempty"`
	// Made is the code of what the request made, once it has run.
	Made string `json:"made,omitempty"`
	// Need lists optional fields that are to be asked for all the same.
	Need []string `json:"need,omitempty"`
	// Spends says that the request holds the attachments that were waiting.
	Spends bool `json:"spends,omitempty"`
	// Shown says that the speaker has read the whole request, on the button or the checklist that they pressed.
	Shown bool `json:"shown,omitempty"`
	// Then follows on the same project or inspiration, once this has succeeded.
	Then *Request `json:"then,omitempty"`
}

// NewRequest returns a request with those of the fields that have a value.
func NewRequest(name string, fields Input) Request {
	req := Request{Action: name, Input: Input{}}
	for field, value := range fields {
		if !blank(value) {
			req.Input[field] = value
		}
	}
	return req
}

// StepRequest returns the request that takes a suggested step, from a card that showed the given version.
func StepRequest(step action.Step, version int64) Request {
	return Request{Action: step.Action, Input: step.Input, Seen: version}
}

func blank(value any) bool {
	if list, ok := value.([]string); ok {
		return len(list) == 0
	}
	return value == nil || value == "" || value == 0
}

// With returns a copy of the request with a field set, or removed when value is blank.
func (r Request) With(field string, value any) Request {
	changed := Input{}
	maps.Copy(changed, r.Input)
	changed[field] = value
	if blank(value) {
		delete(changed, field)
	}
	r.Input = changed
	return r
}

// Spending returns a copy of the request that takes the files, if there are any.
func (r Request) Spending(assets []string) Request {
	r.Spends = r.Spends || len(assets) > 0
	return r.With("assets", assets)
}

// Has reports whether the field has a value.
func (r Request) Has(field string) bool { return r.Input[field] != nil }

// Text returns a field that is a text.
func (r Request) Text(field string) string {
	text, _ := r.Input[field].(string)
	return text
}

// List returns a field that is a list of texts, whether or not the request has been stored as JSON.
func (r Request) List(field string) []string {
	texts, _ := r.Input[field].([]string)
	stored, _ := r.Input[field].([]any)
	for _, item := range stored {
		texts = append(texts, fmt.Sprint(item))
	}
	return texts
}

// Project is the project that the request is about, if it is known.
func (r Request) Project() string { return cmp.Or(r.About, r.Text("project")) }

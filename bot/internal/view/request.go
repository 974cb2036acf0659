package view

import (
	"fmt"
	"maps"
)

// Request is a call of an action that may still lack some of its input. Words, buttons and the model all come down to one.
type Request struct {
	Action string         `json:"action"`
	Input  map[string]any `json:"input"`
	// Seen is the version of the project that the button's card showed.
	Seen int64 `json:"seen,omitempty"`
	// Title heads the card of the result, in place of the action's own title.
	Title string `json:"title,omitempty"`

	// Index, Factory and Wish are what was said of a picture, a sample task and a prompt, until the project is known.
	Index   int    `json:"index,omitempty"`
	Factory string `json:"factory,omitempty"`
	Wish    string `json:"wish,omitempty"`
	// Need lists optional fields that are to be asked for all the same.
	Need []string `json:"need,omitempty"`
	// Spends says that the request holds the material that was waiting.
	Spends bool `json:"spends,omitempty"`
	// Verbatim keeps feedback as one revision, however it rambles.
	Verbatim bool `json:"verbatim,omitempty"`
	// Offered labels the button of a request that does more than the words asked for, and so waits for a press.
	Offered string `json:"-"`
	// Then follows on the same project or inspiration, once this has succeeded.
	Then *Request `json:"then,omitempty"`
}

func blank(value any) bool {
	list, isList := value.([]string)
	return isList && len(list) == 0 || !isList && (value == nil || value == "" || value == 0)
}

// With returns a copy of the request with a field set, or removed when value is blank.
func (r Request) With(field string, value any) Request {
	changed := map[string]any{}
	maps.Copy(changed, r.Input)
	if changed[field] = value; blank(value) {
		delete(changed, field)
	}
	r.Input = changed
	return r
}

func (r Request) Has(field string) bool { return r.Input[field] != nil }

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

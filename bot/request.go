package bot

import (
	"fmt"
	"maps"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/link"
)

type input = map[string]any

// request is a call of an action that may still lack some of its input. Words, buttons and the model all come down to one.
type request struct {
	Action string `json:"action"`
	Input  input  `json:"input"`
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
	Then *request `json:"then,omitempty"`
}

// ask returns a request with the fields that have a value.
func ask(name string, fields input) request {
	req := request{Action: name, Input: input{}}
	for field, value := range fields {
		if !blank(value) {
			req.Input[field] = value
		}
	}
	return req
}

func blank(value any) bool {
	list, isList := value.([]string)
	return isList && len(list) == 0 || !isList && (value == nil || value == "" || value == 0)
}

// with returns a copy of the request with a field set, or removed when value is blank.
func (r request) with(field string, value any) request {
	changed := input{}
	maps.Copy(changed, r.Input)
	if changed[field] = value; blank(value) {
		delete(changed, field)
	}
	r.Input = changed
	return r
}

func (r request) has(field string) bool { return r.Input[field] != nil }

func (r request) text(field string) string {
	text, _ := r.Input[field].(string)
	return text
}

// list returns a field that is a list of texts, whether or not the request has been stored as JSON.
func (r request) list(field string) []string {
	texts, _ := r.Input[field].([]string)
	stored, _ := r.Input[field].([]any)
	for _, item := range stored {
		texts = append(texts, fmt.Sprint(item))
	}
	return texts
}

func (r request) projectField() string {
	if r.Action == asset.AttachReferences.Name || r.Action == asset.RemoveReferences.Name {
		return "to"
	}
	return "project"
}

// project is the code or name of the project that the request names, if it names one.
func (r request) project() string {
	if name := r.text(r.projectField()); !is(action.KindInspiration, name) {
		return name
	}
	return ""
}

// namesPart reports whether the request names a concept, a task or a revision, whose code tells the project.
func (r request) namesPart() bool { return r.has("concept") || r.has("task") || r.has("revision") }

func (r request) lacksProject(def *action.Definition) bool {
	takesOne := slices.ContainsFunc(def.Fields(), func(f action.Field) bool { return f.Name == r.projectField() })
	optional := r.Action == link.Create.Name || r.Action == inspiration.Search.Name || isErrand(r.Action)
	return takesOne && !optional && !r.has(r.projectField()) && !r.namesPart() && !r.has("inspiration")
}

func stepRequest(step action.Step, version int64) request {
	req := ask(step.Action, step.Input)
	req.Seen = version
	return req
}

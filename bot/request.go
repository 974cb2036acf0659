package bot

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/link"
)

type input = map[string]any

// ask returns a request with the fields that have a value.
func ask(name string, fields input) request {
	req := request{Action: name, Input: input{}}
	for field, value := range fields {
		req = req.With(field, value)
	}
	return req
}

func projectField(r request) string {
	if r.Action == asset.AttachReferences.Name || r.Action == asset.RemoveReferences.Name {
		return "to"
	}
	return "project"
}

// project is the code or name of the project that the request names, if it names one.
func projectOf(r request) string {
	if name := r.Text(projectField(r)); !is(action.KindInspiration, name) {
		return name
	}
	return ""
}

// namesPart reports whether the request names a concept, a task or a revision, whose code tells the project.
func namesPart(r request) bool { return r.Has("concept") || r.Has("task") || r.Has("revision") }

func lacksProject(r request, def *action.Definition) bool {
	takesOne := slices.ContainsFunc(def.Fields(), func(f action.Field) bool { return f.Name == projectField(r) })
	optional := r.Action == link.Create.Name || r.Action == inspiration.Search.Name || isErrand(r.Action)
	return takesOne && !optional && !r.Has(projectField(r)) && !namesPart(r) && !r.Has("inspiration")
}

func stepRequest(step action.Step, version int64) request {
	req := ask(step.Action, step.Input)
	req.Seen = version
	return req
}

package pages

import (
	"context"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

type formKey struct{}

// InForm returns the context to draw the fields of a form with.
func InForm(ctx context.Context, id string) context.Context {
	return context.WithValue(ctx, formKey{}, id)
}

// FormID returns the id of the form being drawn.
func FormID(ctx context.Context) string {
	id, _ := ctx.Value(formKey{}).(string)
	return id
}

// Failed reports whether the form with the given id has just been refused.
func Failed(ctx context.Context, id string) bool {
	f := FrameOf(ctx)
	return f.Problem != nil && f.Typed.Get("_form") == id
}

// takeProblem returns the refusal of the form being drawn, which the layout then need not show.
func takeProblem(ctx context.Context) *action.Error {
	if !Failed(ctx, FormID(ctx)) {
		return nil
	}
	FrameOf(ctx).problemShown = true
	return FrameOf(ctx).Problem
}

// Unedited lists, in what was typed, the fields that the reader left as they were shown.
const Unedited = "_unedited"

// TypedAll returns what was entered in a refused form under a name. Otherwise it returns the stored values.
func TypedAll(ctx context.Context, name string, stored ...string) []string {
	if Failed(ctx, FormID(ctx)) && !slices.Contains(FrameOf(ctx).Typed[Unedited], name) {
		return FrameOf(ctx).Typed[name]
	}
	return stored
}

// Typed is TypedAll for one value.
func Typed(ctx context.Context, name, stored string) string {
	values := TypedAll(ctx, name, stored)
	if len(values) > 0 {
		return values[len(values)-1]
	}
	return stored
}

func isInvalid(ctx context.Context, name string) bool {
	return Failed(ctx, FormID(ctx)) && FrameOf(ctx).Problem.Field == name
}

// unsavedText returns what was typed into a form that can no longer be shown, for the reader to copy.
func unsavedText(ctx context.Context) string {
	var texts []string
	for _, name := range slices.Sorted(maps.Keys(FrameOf(ctx).Typed)) {
		if slices.Contains(FrameOf(ctx).Typed["_text"], name) {
			texts = append(texts, FrameOf(ctx).Typed[name]...)
		}
	}
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return strings.TrimSpace(text) == "" }), "\n")
}

// around draws its children first, so that what wraps them can start open if a form among them has been refused.
func around(wrap func(content templ.Component, refused bool) templ.Component) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		shownBefore := FrameOf(ctx).problemShown
		content, err := templ.ToGoHTML(templ.ClearChildren(ctx), templ.GetChildren(ctx))
		if err != nil {
			return err
		}
		return wrap(templ.Raw(content), FrameOf(ctx).problemShown && !shownBefore).Render(ctx, w)
	})
}

package pages

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

type formKey struct{}

func inForm(ctx context.Context, id string) context.Context {
	return context.WithValue(ctx, formKey{}, id)
}

func formID(ctx context.Context) string {
	id, _ := ctx.Value(formKey{}).(string)
	return id
}

// failed reports whether the form with the given id has just been refused.
func failed(ctx context.Context, id string) bool {
	f := frame(ctx)
	return f.Problem != nil && f.Typed.Get("_form") == id
}

// claimProblem returns the refusal of the form being drawn, which the layout then need not show.
func claimProblem(ctx context.Context) *action.Error {
	if !failed(ctx, formID(ctx)) {
		return nil
	}
	frame(ctx).problemShown = true
	return frame(ctx).Problem
}

// Unedited lists, in what was typed, the fields that the reader left as they were shown.
const Unedited = "_unedited"

// typedAll returns what was entered in a refused form under a name. Otherwise it returns the stored values.
func typedAll(ctx context.Context, name string, stored ...string) []string {
	if failed(ctx, formID(ctx)) && !slices.Contains(frame(ctx).Typed[Unedited], name) {
		return frame(ctx).Typed[name]
	}
	return stored
}

// typed is typedAll for one value.
func typed(ctx context.Context, name, stored string) string {
	if values := typedAll(ctx, name, stored); len(values) > 0 {
		return values[len(values)-1]
	}
	return stored
}

func blamed(ctx context.Context, name string) bool {
	return failed(ctx, formID(ctx)) && frame(ctx).Problem.Field == name
}

// stranded returns what was typed into a form that can no longer be shown, for the reader to copy.
func stranded(ctx context.Context) string {
	var texts []string
	for _, name := range slices.Sorted(maps.Keys(frame(ctx).Typed)) {
		if slices.Contains(frame(ctx).Typed["_text"], name) {
			texts = append(texts, frame(ctx).Typed[name]...)
		}
	}
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return strings.TrimSpace(text) == "" }), "\n")
}

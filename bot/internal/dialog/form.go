package dialog

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// unlisted are the fields that a form never shows: codes, which people do not type, and files.
var unlisted = []string{
	"project", "task", "concept", "revision", "inspiration", "plan", "step", "idea_id", "stage", "verdict", "answer", "chat",
	"kind", "figure", "payment", "reminder", "as", "at",
}

// form returns the button of a form, built from the action's input type. It holds each field that is asked for,
// and each that is known already, so that a misread one can be put right.
func (t *turn) form(def *action.Definition, q view.Question) []view.Button {
	asked := append(missing(def, q.Request), q.Field)
	if q.Field == "unit_price" {
		asked = append(asked, "mould_fee", "sample_fee")
	}
	var inputs []card.Input
	for _, field := range def.Fields() {
		if field.Type == reflect.TypeFor[product.Purpose]() { // The verb has settled it.
			continue
		}
		listed := slices.Contains(asked, field.Name) || q.Request.Has(field.Name) && field.Name != "goal" && field.Name != "chain_action"
		if !listed || field.Type.Kind() != reflect.String && field.Type != reflect.TypeFor[*string]() || slices.Contains(unlisted, field.Name) {
			continue
		}
		input := card.Input{Name: field.Name, Label: field.Label, Value: q.Request.Text(field.Name), Required: field.Required}
		switch {
		case isDate(def, field.Name):
			input.Kind = card.Date
		case slices.Contains(freeText, field.Name):
			input.Kind = card.Paragraph
		case field.Name == "type":
			input.Kind = card.Select
			for _, kind := range t.names.Route(t.names.ProjectName(q.Request.Project()).Kind).Orderable() {
				input.Options = append(input.Options, card.Option{Value: kind.Name, Label: kind.Name})
			}
		}
		inputs = append(inputs, input)
	}
	if !slices.ContainsFunc(inputs, func(input card.Input) bool { return input.Name == q.Field }) {
		return nil
	}
	return []view.Button{{Label: def.Title, Request: &q.Request, Form: inputs, Personal: true, Primary: true}}
}

// freeText lists the fields that take any words.
var freeText = []string{"reason", "text", "words", "result", "note", "description", "content", "comment"}

// isDate reports a field that takes a day, as its description says.
func isDate(def *action.Definition, name string) bool {
	return slices.ContainsFunc(reflect.VisibleFields(def.Input), func(f reflect.StructField) bool {
		tag, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		return tag == name && strings.Contains(f.Tag.Get("jsonschema"), "YYYY-MM-DD")
	})
}

// withForm returns the request with what was filled in. Only the form's own inputs and choices count.
func (t *turn) withForm(req view.Request, inputs []card.Input, filled map[string]string) (_ view.Request, err error) {
	if len(inputs) == 0 {
		return req, nil
	}
	if t.names, err = t.Names(); err != nil {
		return req, err
	}
	for _, input := range inputs {
		value, sent := filled[input.Name]
		value = strings.TrimSpace(value)
		offered := slices.ContainsFunc(input.Options, func(o card.Option) bool { return o.Value == value })
		switch {
		case !sent, input.Kind == card.Select && !offered:
			continue
		case input.Name == "factory" && input.Kind != card.Select:
			value = cmp.Or(t.knownFactory(t.phrase(value)), value)
			req.Shown = false
		case slices.Contains(moneyFields, input.Name):
			if words := t.phrase(value); len(words) == 1 {
				value = cmp.Or(words.First(intent.Money, intent.Number).Text, value)
			}
		}
		req = req.With(input.Name, value)
	}
	return req, nil
}

var moneyFields = []string{"quote", "unit_price", "mould_fee", "sample_fee", "extra_fee", "amount"}

// knownFactory returns the one factory that the words name for certain, or "".
func (t *turn) knownFactory(words intent.Phrase) string {
	if factory := words.First(intent.Factory); !factory.Faint {
		return factory.Text
	}
	return ""
}

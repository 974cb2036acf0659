package wire

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/lingxi-zaowu/lingxi/backend/agent/chain"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// InputSchema describes an action's input. Every property has one type, because some models garble a choice of types.
func InputSchema(t reflect.Type) *jsonschema.Schema {
	schema := infer(t, map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[flow.Stage](): oneOf(flow.Stages()), reflect.TypeFor[link.Page](): oneOf(link.Pages()),
		reflect.TypeFor[chain.Metadata](): {Type: "object"},
	})
	walk(schema, true, func(s *jsonschema.Schema, _ bool) { dropNull(s) })
	if schema.Properties == nil {
		schema.Properties = map[string]*jsonschema.Schema{}
	}
	return schema
}

// OutputSchema describes what is sent back. Its objects are open, so that a later field breaks no client.
func OutputSchema(t reflect.Type) *jsonschema.Schema {
	schema := infer(t, nil)
	walk(schema, true, func(s *jsonschema.Schema, required bool) {
		if !required || s.Items != nil { // A nil that is optional is left out, and a nil list is sent as an empty one.
			dropNull(s)
		}
		if s.AdditionalProperties != nil && s.AdditionalProperties.Type == "" {
			s.AdditionalProperties = nil
		}
		s.Description = "" // Where a result shares a type with an input, this would say how to fill it in.
	})
	return schema
}

func oneOf[Name ~string](names []Name) *jsonschema.Schema {
	schema := &jsonschema.Schema{Type: "string"}
	for _, name := range names {
		schema.Enum = append(schema.Enum, string(name))
	}
	return schema
}

// infer panics on a type that has no JSON form, which is a mistake in the catalogue.
func infer(t reflect.Type, known map[reflect.Type]*jsonschema.Schema) *jsonschema.Schema {
	schema, err := jsonschema.ForType(t, &jsonschema.ForOptions{TypeSchemas: known})
	if err != nil {
		panic(fmt.Errorf("describe %s: %w", t, err))
	}
	return schema
}

func walk(s *jsonschema.Schema, required bool, visit func(s *jsonschema.Schema, required bool)) {
	if s == nil {
		return
	}
	visit(s, required)
	for name, property := range s.Properties {
		walk(property, slices.Contains(s.Required, name), visit)
	}
	walk(s.Items, true, visit)
	walk(s.AdditionalProperties, true, visit)
}

func dropNull(s *jsonschema.Schema) {
	if len(s.Types) == 2 && s.Types[0] == "null" {
		s.Type = s.Types[1]
		s.Types = nil
	}
}

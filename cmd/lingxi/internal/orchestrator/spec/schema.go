package spec

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"
)

// JSON Schema's keywords, by what they hold.
var (
	holdSchemas = strings.Fields(`items prefixItems additionalItems unevaluatedItems contains additionalProperties unevaluatedProperties
		propertyNames allOf anyOf oneOf not if then else contentSchema`)
	holdNamedSchemas = strings.Fields(`properties patternProperties dependentSchemas dependencies $defs definitions`)
	holdValues       = strings.Fields(`$schema $id $ref $anchor $dynamicRef $dynamicAnchor $recursiveRef $recursiveAnchor $vocabulary
		$comment id type enum const multipleOf maximum minimum exclusiveMaximum exclusiveMinimum maxLength minLength pattern maxItems
		minItems uniqueItems maxContains minContains maxProperties minProperties required dependentRequired format contentEncoding
		contentMediaType title description default deprecated readOnly writeOnly examples`)
	// marksOfASchema tell a schema from a description such as {format: markdown}.
	marksOfASchema = strings.Fields(`$schema $ref type properties required items enum const allOf anyOf oneOf`)
)

// CompileSchema prepares a schema for use. A $ref can reach no file and no address.
func CompileSchema(schema json.RawMessage) (*jsonschema.Schema, error) {
	const address = "lingxi:///expected_output"
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(schema))
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	compiler.UseLoader(jsonschema.SchemeURLLoader{})
	compiler.AssertFormat()
	if err := compiler.AddResource(address, document); err != nil {
		return nil, err
	}
	return compiler.Compile(address)
}

// output reads a description or a schema, which may also be pasted in as a text of JSON.
func (r *reader) output(to *Output) field {
	return func(name string, node *yaml.Node) {
		if strings.HasPrefix(node.Value, "{") && json.Valid([]byte(node.Value)) {
			tree := jsonTree{Decoder: json.NewDecoder(strings.NewReader(node.Value)), text: []byte(node.Value), line: node.Line}
			if pasted, err := tree.node(); err == nil {
				node = pasted
			}
		}
		switch {
		case node.Kind == yaml.ScalarNode:
			r.text(&to.Text)(name, node)
		case slices.ContainsFunc(marksOfASchema, func(mark string) bool { return child(node, mark) != nil }):
			to.Schema = r.schema(name, node)
		default:
			to.Text = string(r.json(node))
		}
	}
}

func (r *reader) schema(name string, node *yaml.Node) json.RawMessage {
	before := len(r.problems)
	schema := r.json(node)
	if len(r.problems) > before {
		return nil
	}
	r.checkKeywords(node)
	_, err := CompileSchema(schema)
	if invalid, ok := errors.AsType[*jsonschema.SchemaValidationError](err); ok {
		if cause, ok := errors.AsType[*jsonschema.ValidationError](invalid.Err); ok {
			for len(cause.Causes) > 0 {
				cause = cause.Causes[0]
			}
			node = descend(node, cause.InstanceLocation)
			err = cause
		}
	}
	if err != nil {
		r.fault(node, "%s is not a valid JSON Schema: %v", name, err)
	}
	return schema
}

// checkKeywords finds typos. JSON Schema ignores a keyword that it does not know, which would let every answer pass.
func (r *reader) checkKeywords(node *yaml.Node) {
	node = resolve(node)
	if node.Kind != yaml.MappingNode {
		for _, item := range node.Content {
			r.checkKeywords(item)
		}
		return
	}
	for key, value := range r.pairs(node) {
		switch {
		case slices.Contains(holdSchemas, key.Value):
			r.checkKeywords(value)
		case slices.Contains(holdNamedSchemas, key.Value):
			for i := 1; i < len(value.Content); i += 2 {
				r.checkKeywords(value.Content[i])
			}
		case !slices.Contains(holdValues, key.Value) && !strings.HasPrefix(key.Value, "x-"):
			r.fault(key, "JSON Schema has no keyword %q; check its spelling and its indentation", key.Value)
		}
	}
}

// descend follows a path as far as it leads.
func descend(node *yaml.Node, path []string) *yaml.Node {
	for _, step := range path {
		next := child(node, step)
		if next == nil {
			break
		}
		node = next
	}
	return node
}

func child(node *yaml.Node, name string) *yaml.Node {
	for i, item := range node.Content {
		if node.Kind == yaml.SequenceNode && strconv.Itoa(i) == name {
			return resolve(item)
		}
		if node.Kind == yaml.MappingNode && i%2 == 0 && item.Value == name {
			return resolve(node.Content[i+1])
		}
	}
	return nil
}

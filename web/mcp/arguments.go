package mcp

import (
	"encoding/json"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// tidyArguments mends the slips of type that models make, and takes out the idempotency key.
// What it cannot mend it leaves for the runner to explain.
func tidyArguments(schema *jsonschema.Schema, raw json.RawMessage) (input json.RawMessage, key string) {
	var arguments map[string]json.RawMessage
	if json.Unmarshal(raw, &arguments) != nil {
		return raw, ""
	}
	for name, value := range arguments {
		property := schema.Properties[name]
		if property != nil {
			arguments[name] = coerce(property, value)
		}
	}
	_ = json.Unmarshal(arguments[keyArgument], &key) // Anything but text is no key.
	delete(arguments, keyArgument)
	input, err := json.Marshal(arguments)
	if err != nil {
		return raw, ""
	}
	return input, key
}

// coerce turns "3" into 3, "true" into true, 800.5 into "800.5", and "A-1" or "[\"A-1\"]" into ["A-1"], as the schema wants.
func coerce(want *jsonschema.Schema, value json.RawMessage) json.RawMessage {
	if want.Type == "string" {
		first := value[0]
		if first == '-' || '0' <= first && first <= '9' {
			return json.RawMessage(`"` + string(value) + `"`)
		}
		return value
	}
	var text string
	if json.Unmarshal(value, &text) != nil {
		return value
	}
	text = strings.TrimSpace(text)
	switch {
	case text == "":
		return json.RawMessage("null")
	case want.Type == "array" && !strings.HasPrefix(text, "["):
		return json.RawMessage("[" + string(value) + "]")
	case want.Type == "boolean":
		text = strings.ToLower(text)
	}
	if !json.Valid([]byte(text)) {
		return value
	}
	return json.RawMessage(text)
}

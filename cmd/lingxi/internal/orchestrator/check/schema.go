// Package check judges a worker's answer. Each check returns a complaint in Chinese, which is empty for a good answer.
// An error means that the check itself could not be made.
package check

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/spec"
)

// Schema checks an answer against a JSON Schema, and lists every fault.
func Schema(schema, answer json.RawMessage) (complaint string, err error) {
	compiled, err := spec.CompileSchema(schema)
	if err != nil {
		return "", err
	}
	if answer == nil {
		return "回答不是 JSON。请只回答一个符合 JSON Schema 的 JSON 值。", nil
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(answer))
	if err != nil {
		return "", err
	}
	if faults := compiled.Validate(value); faults != nil {
		const most = 40
		lines := strings.Split(faults.Error(), "\n")[1:] // The first line only names the schema.
		complaint = "回答不符合 JSON Schema：\n" + strings.Join(lines[:min(len(lines), most)], "\n")
	}
	return complaint, nil
}

var fenced = regexp.MustCompile("(?is)```(?:json)?[ \t]*\r?\n(.*?)\n[ \t]*```")

// FindJSON returns the JSON that a text is, or that its last code block holds, or nil.
func FindJSON(text string) json.RawMessage {
	if json.Valid([]byte(text)) {
		return json.RawMessage(text)
	}
	for _, block := range slices.Backward(fenced.FindAllStringSubmatch(text, -1)) {
		if json.Valid([]byte(block[1])) {
			return json.RawMessage(block[1])
		}
	}
	return nil
}

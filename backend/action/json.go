package action

import (
	"bytes"
	"errors"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

// MaxDepth is how deep the objects and arrays of any JSON from outside may nest.
// Replies wrap such a value in levels of their own, and must stay within what every client's parser takes.
const MaxDepth = 64

// TooDeep reports whether a JSON text nests deeper than [MaxDepth]. Any other fault is left for its reader to explain.
func TooDeep(text []byte) bool {
	if bytes.Count(text, []byte("{"))+bytes.Count(text, []byte("[")) <= MaxDepth {
		return false
	}
	tokens := jsontext.NewDecoder(bytes.NewReader(text), jsonv1.DefaultOptionsV1())
	for tokens.StackDepth() <= MaxDepth {
		if _, err := tokens.ReadToken(); err != nil {
			return false
		}
	}
	return true
}

// InputTooDeep is the refusal of an input that is [TooDeep].
func InputTooDeep() *Error {
	return Errorf(CodeTooLarge, "JSON 嵌套超过 %d 层，请把结构放平后重试。", MaxDepth)
}

var resultOptions = json.JoinOptions(jsonv1.DefaultOptionsV1(), json.FormatNilSliceAsNull(false), json.FormatNilMapAsNull(false))

// MarshalResult is [encoding/json.Marshal], but writes a nil list or map as an empty one,
// so that no caller meets null where a schema promises a list.
func MarshalResult(result any) ([]byte, error) { return json.Marshal(result, resultOptions) }

// MarshalResultWithin is [MarshalResult] for a caller who has only some of the actions:
// each list named "allowed" goes through narrow.
func MarshalResultWithin(result any, narrow func(actions []string) []string) ([]byte, error) {
	return json.Marshal(result, resultOptions, json.WithMarshalers(json.MarshalToFunc(func(out *jsontext.Encoder, list []string) error {
		if out.StackPointer().LastToken() == "allowed" {
			list = narrow(list)
		}
		text, err := MarshalResult(list)
		return errors.Join(err, out.WriteValue(text))
	})))
}

package storage

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"
)

// encodeValue returns a column's value as JSON can hold it. Bytes become {"bytes": base64},
// and text that is not UTF-8, which SQLite lets in, becomes {"text": base64}.
func encodeValue(value any) (any, error) {
	switch v := value.(type) {
	case nil, bool, int64, float64:
		return v, nil
	case []byte:
		return map[string]string{"bytes": base64.StdEncoding.EncodeToString(v)}, nil
	case string:
		if !utf8.ValidString(v) {
			return map[string]string{"text": base64.StdEncoding.EncodeToString([]byte(v))}, nil
		}
		return v, nil
	}
	return nil, fmt.Errorf("a %T is not the same on both engines", value)
}

// decodeValue undoes encodeValue, for a value that was read with [json.Decoder.UseNumber].
func decodeValue(value any) (any, error) {
	switch v := value.(type) {
	case json.Number:
		if n, err := v.Int64(); err == nil {
			return n, nil
		}
		return v.Float64()
	case map[string]any:
		if encoded, ok := v["bytes"].(string); ok {
			return base64.StdEncoding.DecodeString(encoded)
		}
		encoded, _ := v["text"].(string)
		text, err := base64.StdEncoding.DecodeString(encoded)
		return string(text), err
	}
	return value, nil
}

// fitForPostgres marks with U+FFFD what SQLite's text may hold and PostgreSQL's may not: a NUL, or bytes that are not UTF-8.
func fitForPostgres(value any) any {
	if text, ok := value.(string); ok {
		return strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", "\uFFFD")
	}
	return value
}

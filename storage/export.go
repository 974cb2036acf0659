package storage

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"
)

// ExportRows writes a JSON array for each row of a table, the same on both engines, and returns how many it wrote.
func (t *Tx) ExportRows(ctx context.Context, from Table, out *json.Encoder) (n int64, err error) {
	rows, err := t.QueryContext(ctx, "SELECT "+quoted(from.Columns...)+" FROM "+quoted(from.Name)+" ORDER BY 1")
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	values := make([]any, len(from.Columns))
	places := make([]any, len(from.Columns))
	for i := range values {
		places[i] = &values[i]
	}
	for ; rows.Next(); n++ {
		if err := rows.Scan(places...); err != nil {
			return 0, err
		}
		for i := range values {
			values[i], err = encodeValue(values[i])
			if err != nil {
				return 0, fmt.Errorf("%s: %w", from.Columns[i], err)
			}
		}
		if err := out.Encode(values); err != nil {
			return 0, err
		}
	}
	return n, rows.Err()
}

// LastID returns the highest id that a table has ever given, or 0 if it gives none.
func (t *Tx) LastID(ctx context.Context, of Table) (id int64, err error) {
	const (
		askSQLite   = "SELECT COALESCE(MAX(seq), 0) FROM sqlite_sequence WHERE name = $1"
		askPostgres = "SELECT COALESCE(pg_sequence_last_value(pg_get_serial_sequence($1, $2)), 0)"
	)
	switch {
	case of.serial == "":
	case t.store.OnSQLite():
		err = t.QueryRowContext(ctx, askSQLite, of.Name).Scan(&id)
	default:
		err = t.QueryRowContext(ctx, askPostgres, of.Name, of.serial).Scan(&id)
	}
	return id, err
}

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

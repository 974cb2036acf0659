package chain

import (
	"bytes"
	"cmp"
	"encoding/json"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

const maxMetadataBytes = 64 << 10

// Metadata is the caller's own JSON object. It is never decoded, so its keys keep their order and its numbers every digit.
type Metadata struct{ raw string }

// storedMetadata returns metadata as it can be shown. One that was stored before nesting had a limit may be too deep
// for a reply to hold, and comes whole as a text instead.
func storedMetadata(raw string) (Metadata, error) {
	if !action.TooDeep([]byte(raw)) {
		return Metadata{raw}, nil
	}
	flat, err := json.Marshal(map[string]string{"too_deep": raw})
	return Metadata{string(flat)}, err
}

// MarshalJSON implements [json.Marshaler].
func (m Metadata) MarshalJSON() ([]byte, error) { return []byte(cmp.Or(m.raw, "{}")), nil }

// UnmarshalJSON implements [json.Unmarshaler].
func (m *Metadata) UnmarshalJSON(data []byte) error {
	var compact bytes.Buffer
	err := json.Compact(&compact, data)
	m.raw = compact.String()
	if m.raw == "null" || m.raw == "{}" {
		m.raw = ""
	}
	return err
}

func (m Metadata) check() error {
	if m.raw != "" && m.raw[0] != '{' {
		return action.Invalid(`metadata 应是 JSON 对象，例如 {"order": "A-1"}。`).In("metadata")
	}
	if len(m.raw) > maxMetadataBytes {
		return action.Errorf(action.CodeTooLarge, "metadata 超过 %d KB，请只放用来关联的编号。", maxMetadataBytes>>10).In("metadata")
	}
	return nil
}

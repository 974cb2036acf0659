package action

import (
	"github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

var resultOptions = json.JoinOptions(jsonv1.DefaultOptionsV1(), json.FormatNilSliceAsNull(false), json.FormatNilMapAsNull(false))

// MarshalResult is [encoding/json.Marshal], but writes a nil list or map as an empty one,
// so that no caller meets null where a schema promises a list.
func MarshalResult(result any) ([]byte, error) { return json.Marshal(result, resultOptions) }

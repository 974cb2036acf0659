package emulator_test

import (
	"bytes"
	"encoding/json"
	"image/color"
	"image/png"
	"net/http"
	"testing"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
)

const generate = "POST /v1/images/generations"

func TestEveryPlaceholderHasAnotherColour(t *testing.T) {
	e := newTenant(t, emulator.Config{ImageAPIKey: "key"})
	e.token = "key"
	colours := map[color.Color]bool{}
	for range 2 {
		var answer struct {
			Data []struct {
				Picture []byte `json:"b64_json"`
			}
		}
		check(t, json.NewDecoder(e.serve(request(generate, object{"prompt": "杯", "n": 3, "size": "384x256"})).Body).Decode(&answer))
		for _, item := range answer.Data {
			img, err := png.Decode(bytes.NewReader(item.Picture))
			check(t, err)
			if size := img.Bounds().Size(); size.X != 384 || size.Y != 256 {
				t.Errorf("the size is %v", size)
			}
			colours[img.At(0, 0)] = true
		}
	}
	if len(colours) != 6 {
		t.Errorf("%d different backdrops in 6 pictures", len(colours))
	}
}

func TestImageEndpointChecksItsRequests(t *testing.T) {
	e := newTenant(t, emulator.Config{ImageAPIKey: "key"})
	e.token = "key"
	for name, c := range map[string]struct {
		req    *http.Request
		status int
	}{
		"edit":         {form("/v1/images/edits", "prompt", "杯", "image[]", picture(1)), 200},
		"edit of text": {form("/v1/images/edits", "prompt", "杯", "image[]", []byte("text")), 400},
		"wrong key":    {with(request(generate, object{"prompt": "杯"}), "Authorization", "Bearer guess"), 401},
		"no prompt":    {request(generate, object{}), 400},
		"too many":     {request(generate, object{"prompt": "杯", "n": 11}), 400},
		"odd size":     {request(generate, object{"prompt": "杯", "size": "big"}), 400},
	} {
		if got := e.serve(c.req).Code; got != c.status {
			t.Errorf("%s: got %d, want %d", name, got, c.status)
		}
	}
}

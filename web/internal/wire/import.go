package wire

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
)

// ImportInput names a picture on the web.
type ImportInput struct {
	URL string `json:"url" jsonschema:"The public http or https address of the picture itself, not of a page that shows it."`
}

// Import stores the picture that a JSON [ImportInput] names.
func Import(ctx context.Context, files *asset.Library, req action.Request, input json.RawMessage) (action.Reply[any], error) {
	// A token that may not write hears that first, or its agent would mend the input in vain.
	if err := req.Actor.Token.PermitsWrites(); err != nil {
		return action.Reply[any]{}, err
	}
	var in ImportInput
	if err := json.Unmarshal(input, &in); err != nil || in.URL == "" {
		return action.Reply[any]{}, action.Invalid(`缺少图片的网址，例如 {"url": "https://example.com/lion.jpg"}。`).In("url")
	}
	reply, err := files.Fetch(ctx, req, strings.TrimSpace(in.URL))
	return action.Reply[any]{Result: reply.Result, Outcome: reply.Outcome}, err
}

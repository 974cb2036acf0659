package mcp

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

// importTool is the one tool that is no action, because files come in outside the runner. Every tool set has it.
const importTool = "import_asset"

const (
	maxInlineBytes = 5 << 20
	// maxMessageBytes holds a file of that size in base64, with room for an agent to overshoot and be told.
	maxMessageBytes = 8 << 20
	// maxPreviews is how many pictures one result carries.
	maxPreviews = 8
)

var importSpec = action.Spec{
	Name: importTool, Title: "导入图片或文件",
	Description: "Store a picture from a public address, or a file sent inline. Give the id that comes back to any tool that takes assets.",
}

type importInput struct {
	URL  string `json:"url,omitempty" jsonschema:"The public address of the picture itself, not of a page that shows it."`
	Data string `json:"data,omitempty" jsonschema:"Or the file in base64 or as a data: URL, up to 5 MB."`
	Name string `json:"name,omitempty" jsonschema:"The name of the file in data."`
}

func inlineTooLarge() error {
	return action.Errorf(action.CodeTooLarge, "内容太大。随消息发来的文件最多 %d MB，更大的请上传到 /api/assets，或给出网址。", maxInlineBytes>>20)
}

func (s server) importFile(ctx context.Context, req action.Request, input json.RawMessage) (none action.Reply[any], err error) {
	var in importInput
	if json.Unmarshal(input, &in) != nil || in.Data == "" {
		return wire.Import(ctx, s.backend.Files, req, input)
	}
	if in.URL != "" {
		return none, action.Invalid("url 和 data 只能给一个。两个文件请分两次导入。").In("data")
	}
	encoded := in.Data
	if strings.HasPrefix(encoded, "data:") {
		_, encoded, _ = strings.Cut(encoded, ",")
	}
	content, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(encoded, "= \r\n"))
	if err != nil {
		return none, action.Invalid("data 不是 base64。请把文件的内容按 base64 编码后再发，不要给路径。").In("data")
	}
	if len(content) > maxInlineBytes {
		return none, inlineTooLarge()
	}
	reply, err := s.backend.Files.Upload(ctx, req, cmp.Or(in.Name, "图片"), bytes.NewReader(content))
	return action.Reply[any]{Result: reply.Result, Outcome: reply.Outcome}, err
}

// captioned is a picture with the words that say which one it is.
type captioned struct {
	caption string
	file    asset.Asset
}

// picturesOf returns what a reader of the result has come to see.
func picturesOf(result any) (all []captioned) {
	switch result := result.(type) {
	case asset.Asset:
		all = append(all, captioned{result.ID, result})
	case inspiration.Inspiration:
		for _, file := range result.Assets {
			all = append(all, captioned{file.ID, file})
		}
	case product.ConceptList:
		for _, c := range result.Items {
			all = append(all, captioned{fmt.Sprintf("第 %d 张 %s（图 %s）", c.Number, c.ID, c.Image.ID), c.Image})
		}
	}
	return slices.DeleteFunc(all, func(c captioned) bool { return c.file.PreviewURL == "" })
}

// previews returns a result's pictures as image content: one alone is large enough to judge, several are thumbnails.
func (s server) previews(ctx context.Context, reader action.Actor, result any) (content []sdk.Content) {
	pictures := picturesOf(result)
	size := asset.Thumbnail
	if len(pictures) == 1 {
		size = asset.Medium
	}
	for _, picture := range pictures[:min(len(pictures), maxPreviews)] {
		data, err := s.backend.Files.Read(ctx, reader, picture.file.ID, size)
		if err != nil { // The result is worth more than its pictures.
			content = append(content, &sdk.TextContent{Text: picture.caption + "：" + wire.Explain(ctx, s.log, "preview", err).Message})
			continue
		}
		content = append(content, &sdk.TextContent{Text: picture.caption}, &sdk.ImageContent{Data: data, MIMEType: "image/jpeg"})
	}
	if rest := len(pictures) - maxPreviews; rest > 0 {
		content = append(content, &sdk.TextContent{Text: fmt.Sprintf("还有 %d 张没有附上，可以用 %s 逐张看。", rest, asset.Get.Name)})
	}
	return content
}

package imagegen

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"mime/multipart"
	"net/http"
	"net/textproto"
	"strconv"
	"strings"
)

const (
	maxCount      = 10
	maxReferences = 16
	maxImageSize  = 50 << 20
)

// extensions lists the types accepted, as references and as results.
var extensions = map[string]string{"image/png": ".png", "image/jpeg": ".jpg", "image/webp": ".webp"}

func validate(r Request) error {
	refuse := func(format string, args ...any) error {
		return &Error{Outcome: Refused, Message: fmt.Sprintf(format, args...)}
	}
	switch {
	case strings.TrimSpace(r.Prompt) == "":
		return refuse("提示词是空的。请写下想要的画面后再生成。")
	case r.Count < 1 || r.Count > maxCount:
		return refuse("一次可以生成 1 到 %d 张图。请调整张数。", maxCount)
	case len(r.References) > maxReferences:
		return refuse("参考图最多 %d 张。请去掉一些后再生成。", maxReferences)
	}
	for i, reference := range r.References {
		if extensions[reference.MediaType] == "" || len(reference.Data) == 0 || len(reference.Data) > maxImageSize {
			return refuse("第 %d 张参考图不可用。请换成 %d MB 以内的 PNG、JPEG 或 WebP 图片。", i+1, maxImageSize>>20)
		}
	}
	return nil
}

// newRequest asks for a generation, or for an edit when there are references. Size and response format are left to
// the service, because each model accepts different ones.
func (o *openAI) newRequest(ctx context.Context, r Request) (*http.Request, error) {
	route, write := "generations", o.writeGeneration
	if len(r.References) > 0 {
		route, write = "edits", o.writeEdit
	}
	var body bytes.Buffer
	contentType, err := write(&body, r)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, o.base.JoinPath("images", route).String(), &body)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", contentType)
	if o.key != "" {
		request.Header.Set("Authorization", "Bearer "+o.key)
	}
	return request, nil
}

func (o *openAI) writeGeneration(body *bytes.Buffer, r Request) (contentType string, err error) {
	fields := map[string]any{"model": o.model, "prompt": r.Prompt, "n": r.Count}
	return "application/json", json.NewEncoder(body).Encode(fields)
}

func (o *openAI) writeEdit(body *bytes.Buffer, r Request) (contentType string, err error) {
	form := multipart.NewWriter(body)
	err = errors.Join(
		form.WriteField("model", o.model),
		form.WriteField("prompt", r.Prompt),
		form.WriteField("n", strconv.Itoa(r.Count)),
	)
	if err != nil {
		return "", err
	}
	field := "image[]"
	if len(r.References) == 1 {
		field = "image" // the only name known to models that take one picture
	}
	for i, reference := range r.References {
		name := fmt.Sprintf("reference-%d%s", i+1, extensions[reference.MediaType])
		part, err := form.CreatePart(textproto.MIMEHeader{
			"Content-Disposition": {multipart.FileContentDisposition(field, name)},
			"Content-Type":        {reference.MediaType},
		})
		if err != nil {
			return "", err
		}
		if _, err := part.Write(reference.Data); err != nil {
			return "", err
		}
	}
	return form.FormDataContentType(), form.Close()
}

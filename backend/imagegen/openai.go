package imagegen

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"mime/multipart"
	"net/http"
	"net/textproto"
	"strconv"
	"strings"
)

// openAI speaks the images API of OpenAI, which many other services copy.
// Size and response format are left to the service, because each model accepts different ones.
type openAI struct{ *endpoint }

func newOpenAI(c Config) (Provider, error) {
	e, err := newEndpoint(c, Config{URL: "https://api.openai.com/v1", Model: "gpt-image-1.5"})
	if err != nil {
		return nil, err
	}
	return openAI{e}, nil
}

func (openAI) PerCall() int { return 10 }

func (o openAI) Start(ctx context.Context, r Request) (Progress, error) {
	if err := r.checkReferences(16); err != nil {
		return Progress{}, err
	}
	if len(r.References) == 0 {
		return o.draw(ctx, call{path: "images/generations", body: object{"model": o.model, "prompt": r.Prompt, "n": r.Count}})
	}
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	if err := o.writeEdit(form, r); err != nil {
		return Progress{}, fail(Refused, rejected, err)
	}
	return o.draw(ctx, call{path: "images/edits", header: map[string]string{"Content-Type": form.FormDataContentType()}, body: body.Bytes()})
}

func (o openAI) writeEdit(form *multipart.Writer, r Request) error {
	err := errors.Join(form.WriteField("model", o.model), form.WriteField("prompt", r.Prompt), form.WriteField("n", strconv.Itoa(r.Count)))
	if err != nil {
		return err
	}
	field := "image[]"
	if len(r.References) == 1 {
		field = "image" // The only name known to models that take one picture.
	}
	for i, reference := range r.References {
		part, err := form.CreatePart(textproto.MIMEHeader{
			"Content-Disposition": {multipart.FileContentDisposition(field, fmt.Sprint("reference-", i+1, reference.Extension()))},
			"Content-Type":        {reference.MediaType},
		})
		if err != nil {
			return err
		}
		if _, err := part.Write(reference.Data); err != nil {
			return err
		}
	}
	return form.Close()
}

// draw waits for the pictures. When they come as links, those are the ticket: a failed download must not draw again.
func (o openAI) draw(ctx context.Context, c call) (Progress, error) {
	var reply struct {
		Error *complaint `json:"error"`
		Data  []struct {
			Base64 string     `json:"b64_json"`
			URL    string     `json:"url"`
			Error  *complaint `json:"error"`
		} `json:"data"`
	}
	c.method, c.billed = http.MethodPost, true
	if err := o.do(ctx, c, &reply); err != nil {
		return Progress{}, err
	}
	var images []Image
	var links []string
	failure := error(fail(Unknown, garbled, errors.New("the reply has no picture")))
	if reply.Error != nil {
		failure = o.explain(http.StatusOK, *reply.Error)
	}
	for _, item := range reply.Data {
		if item.Error != nil {
			failure = o.explain(http.StatusOK, *item.Error)
		} else if item.Base64 == "" {
			links = append(links, item.URL)
		} else if image, err := decodeImage(item.Base64); err != nil {
			failure = err
		} else {
			images = append(images, image)
		}
	}
	if len(images) > 0 {
		return Progress{Images: images}, nil
	}
	if ticket := strings.TrimSpace(strings.Join(links, "\n")); ticket != "" {
		return Progress{Ticket: ticket}, nil
	}
	return Progress{}, failure
}

func decodeImage(encoded string) (Image, error) {
	data, err := readAtMost(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)), maxImageSize)
	if err != nil {
		return Image{}, fail(Lost, unfetchable, err)
	}
	return newImage(data)
}

func (o openAI) Poll(ctx context.Context, ticket string) ([]Image, error) {
	return o.collect(ctx, strings.Split(ticket, "\n"))
}

// Cancel has nothing to stop: whatever has a ticket is drawn already.
func (openAI) Cancel(context.Context, string) {}

// probe leaves out the prompt, which is required. A service that complains of that has accepted the route and the key.
func (o openAI) probe(ctx context.Context) error {
	err := o.do(ctx, call{method: http.MethodPost, path: "images/generations", body: object{"model": o.model}}, &struct{}{})
	if failure, ok := errors.AsType[*Error](err); ok && failure.reason == rejected {
		return nil
	}
	return err
}

package imagegen

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"net/http"
	"strconv"
	"strings"
)

// openAI speaks the images API of OpenAI, which many other services copy.
// Size and response format are left to the service, because each model accepts different ones.
type openAI struct{ *endpoint }

func newOpenAI(c Config) (Provider, error) {
	e, err := newEndpoint(c, Config{URL: "https://api.openai.com/v1", Model: "gpt-image-2"})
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
		body := object{"model": o.model, "prompt": r.Prompt, "n": r.Count}
		return o.draw(ctx, r.Count, call{path: "images/generations", body: body})
	}
	field := "image[]"
	if len(r.References) == 1 {
		field = "image" // The only name known to models that take one picture.
	}
	values := map[string]string{"model": o.model, "prompt": r.Prompt, "n": strconv.Itoa(r.Count)}
	return o.draw(ctx, r.Count, call{path: "images/edits", body: form{values, field, r.References}})
}

// draw waits for the pictures. When they come as links, those are the ticket: a failed download must not draw again.
func (o openAI) draw(ctx context.Context, count int, c call) (Progress, error) {
	var reply struct {
		Error *apiError `json:"error"`
		Data  []struct {
			Base64 string    `json:"b64_json"`
			URL    string    `json:"url"`
			Error  *apiError `json:"error"`
		} `json:"data"`
	}
	c.method = http.MethodPost
	c.billed = true
	if err := o.do(ctx, c, &reply); err != nil {
		return Progress{}, err
	}
	var images []Image
	var links []string
	var drawn int
	failure := error(fail(Unknown, garbled, errors.New("the reply has no picture")))
	if reply.Error != nil {
		failure = o.explain(http.StatusOK, *reply.Error)
	}
	for _, item := range reply.Data {
		switch {
		case item.Error != nil:
			failure = o.explain(http.StatusOK, *item.Error)
		case item.Base64 != "" || strings.HasPrefix(item.URL, "data:"):
			drawn++
			image, err := decodeImage(cmp.Or(item.Base64, item.URL))
			if err != nil {
				failure = err
				continue
			}
			images = append(images, image)
		case item.URL != "":
			drawn++
			links = append(links, item.URL)
		}
	}
	undrawn := max(0, count-drawn)
	switch {
	case len(images) > 0:
		return Progress{Images: images, Undrawn: undrawn}, nil
	case len(links) > 0:
		return Progress{Ticket: strings.Join(links, "\n"), Undrawn: undrawn}, nil
	}
	return Progress{}, failure
}

// decodeImage reads base64, bare or in a data URL.
func decodeImage(encoded string) (Image, error) {
	if _, payload, ok := strings.Cut(encoded, ";base64,"); ok {
		encoded = payload
	}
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
	if failure, ok := errors.AsType[*Error](err); ok && failure.BadRequest() {
		return nil
	}
	return err
}

package imagegen

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync/atomic"
)

// replicate runs predictions of one of Replicate's official models.
type replicate struct {
	*endpoint

	webhookKey atomic.Pointer[[]byte]
}

// maxDataURLSize is the size from which Replicate wants a file uploaded.
const maxDataURLSize = 1_000_000

var ownerAndName = regexp.MustCompile(`^\w[\w.-]*/\w[\w.-]*$`)

func newReplicate(c Config) (Provider, error) {
	e, err := newEndpoint(c, Config{URL: "https://api.replicate.com/v1", Model: "bytedance/seedream-4"}, "replicate.delivery")
	if err != nil {
		return nil, err
	}
	if !ownerAndName.MatchString(e.model) {
		return nil, fmt.Errorf("LINGXI_IMAGE_MODEL is %q: set it to an official model's OWNER/NAME, with no version", e.model)
	}
	return &replicate{endpoint: e}, nil
}

// PerCall is 1, the only number that every model can draw.
func (*replicate) PerCall() int { return 1 }

type prediction struct {
	ID          string          `json:"id"`
	Status      string          `json:"status"`
	Output      json.RawMessage `json:"output"`
	Error       any             `json:"error"`
	DataRemoved bool            `json:"data_removed"`
}

func (p *replicate) Start(ctx context.Context, r Request) (Progress, error) {
	inputs, err := p.inputs(ctx)
	if err != nil {
		return Progress{}, asUnbilled(err)
	}
	var seed int64
	input := object{"prompt": r.Prompt}
	if _, ok := inputs["seed"]; ok {
		seed = newSeed()
		input["seed"] = seed
	}
	if err := p.addReferences(ctx, input, inputs, r); err != nil {
		return Progress{}, err
	}
	body := object{"input": input}
	if strings.HasPrefix(r.Callback, "https://") { // Any other address is refused. Polling does without.
		body["webhook"] = r.Callback
		body["webhook_events_filter"] = []string{"completed"}
	}
	var started prediction
	err = p.do(ctx, call{method: http.MethodPost, path: "models/" + p.model + "/predictions", body: body, billed: true}, &started)
	if err == nil && started.ID == "" {
		err = fail(Unknown, garbled, errors.New("the reply has no prediction id"))
	}
	return Progress{Ticket: started.ID, Seed: seed}, err
}

// modelInputs is the schema of a model's input, which differs from one model to the next.
type modelInputs map[string]struct{ Type string }

func (p *replicate) inputs(ctx context.Context) (modelInputs, error) {
	var model struct {
		Version struct {
			Schema struct {
				Components struct {
					Schemas struct {
						Input struct{ Properties modelInputs }
					}
				}
			} `json:"openapi_schema"`
		} `json:"latest_version"`
	}
	if err := p.do(ctx, call{method: http.MethodGet, path: "models/" + p.model}, &model); err != nil {
		return nil, err
	}
	inputs := model.Version.Schema.Components.Schemas.Input.Properties
	if _, ok := inputs["prompt"]; !ok {
		return nil, fail(Refused, noModel, fmt.Errorf("%s takes no prompt", p.model))
	}
	return inputs, nil
}

// referenceField returns whichever of the customary names the model has, and how many pictures go there.
func (m modelInputs) referenceField() (name string, most int) {
	for _, name := range []string{"image_input", "input_images", "images", "input_image", "image"} {
		switch m[name].Type {
		case "array":
			return name, math.MaxInt
		case "string":
			return name, 1
		}
	}
	return "", 0
}

func (p *replicate) addReferences(ctx context.Context, input object, schema modelInputs, r Request) error {
	name, most := schema.referenceField()
	if err := r.checkReferences(most); err != nil || len(r.References) == 0 {
		return err
	}
	addresses := dataURLs(r.References)
	for i, reference := range r.References {
		if len(addresses[i]) < maxDataURLSize {
			continue
		}
		address, err := p.upload(ctx, reference)
		if err != nil {
			return asUnbilled(err)
		}
		addresses[i] = address
	}
	input[name] = addresses
	if most == 1 {
		input[name] = addresses[0]
	}
	return nil
}

// upload stores a picture at Replicate, which is free, and returns the address by which a prediction names it.
func (p *replicate) upload(ctx context.Context, image Image) (string, error) {
	var file struct {
		URLs struct{ Get string }
	}
	body := form{imageField: "content", images: []Image{image}}
	if err := p.do(ctx, call{method: http.MethodPost, path: "files", body: body}, &file); err != nil {
		return "", err
	}
	if file.URLs.Get == "" {
		return "", fail(Unknown, garbled, errors.New("the uploaded file has no address"))
	}
	return file.URLs.Get, nil
}

func (p *replicate) Poll(ctx context.Context, ticket string) ([]Image, error) {
	var run prediction
	if err := p.do(ctx, call{method: http.MethodGet, path: "predictions/" + url.PathEscape(ticket)}, &run); err != nil {
		return nil, asPollError(err)
	}
	switch run.Status {
	case "succeeded":
		if run.DataRemoved {
			return nil, fail(Lost, expired, errors.New("the prediction's output has been deleted"))
		}
		return p.collect(ctx, run.links())
	case "failed":
		return nil, p.explain(http.StatusOK, apiError{Message: fmt.Sprint(run.Error)})
	case "canceled", "aborted": // The time that it ran may be billed.
		return nil, fail(Lost, stopped, errors.New("the prediction was cancelled"))
	}
	return nil, nil
}

// links reads an output that is one address or a list of them.
func (p prediction) links() (links []string) {
	var link string
	if json.Unmarshal(p.Output, &link) == nil {
		return []string{link}
	}
	_ = json.Unmarshal(p.Output, &links) // Any other shape holds no picture.
	return links
}

func (p *replicate) Cancel(ctx context.Context, ticket string) {
	_ = p.do(ctx, call{method: http.MethodPost, path: "predictions/" + url.PathEscape(ticket) + "/cancel"}, &struct{}{})
}

func (p *replicate) probe(ctx context.Context) error {
	_, err := p.inputs(ctx)
	return err
}

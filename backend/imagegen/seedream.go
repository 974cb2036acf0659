package imagegen

import "context"

// seedream is Volcengine Ark's image route. It answers as OpenAI does, but is asked differently, and takes no seed.
type seedream struct{ openAI }

func newSeedream(c Config) (Provider, error) {
	e, err := newEndpoint(c, Config{URL: "https://ark.cn-beijing.volces.com/api/v3", Model: "doubao-seedream-4-5-251128"})
	if err != nil {
		return nil, err
	}
	return seedream{openAI{e}}, nil
}

// PerCall is 1 because, asked for a set, the model itself decides how many to draw.
func (seedream) PerCall() int { return 1 }

func (s seedream) Start(ctx context.Context, r Request) (Progress, error) {
	if err := r.checkReferences(14); err != nil {
		return Progress{}, err
	}
	// The size is one that every model since 4.0 accepts. The watermark keeps a forwarded picture labelled as AI-made.
	body := object{"model": s.model, "prompt": r.Prompt, "size": "2048x2048", "response_format": "b64_json", "watermark": true}
	if len(r.References) > 0 {
		body["image"] = dataURLs(r.References)
	}
	return s.draw(ctx, r.Count, call{path: "images/generations", body: body})
}

package imagegen

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"
)

// dashScope submits tasks to Alibaba's Wan and Qwen-Image models, and polls them.
type dashScope struct{ *endpoint }

func newDashScope(c Config) (Provider, error) {
	e, err := newEndpoint(c, Config{URL: "https://dashscope.aliyuncs.com/api/v1", Model: "wan2.7-image"})
	if err != nil {
		return nil, err
	}
	return dashScope{e}, nil
}

// PerCall is 1 so that each picture has a seed of its own.
func (dashScope) PerCall() int { return 1 }

type dashScopeTask struct {
	Output struct {
		apiError

		ID      string `json:"task_id"`
		Status  string `json:"task_status"`
		Choices []struct {
			Message struct {
				Content []struct {
					Image string `json:"image"`
				} `json:"content"`
			} `json:"message"`
		} `json:"choices"`
	} `json:"output"`
}

func (d dashScope) Start(ctx context.Context, r Request) (Progress, error) {
	most := 9
	if strings.HasPrefix(d.model, "qwen") {
		most = 3
	}
	if err := r.checkReferences(most); err != nil {
		return Progress{}, err
	}
	var content []object
	for _, reference := range dataURLs(r.References) {
		content = append(content, object{"image": reference})
	}
	seed := newSeed()
	var task dashScopeTask
	err := d.do(ctx, call{
		method: http.MethodPost, path: "services/aigc/image-generation/generation", billed: true,
		header: map[string]string{"X-DashScope-Async": "enable"},
		body: object{
			"model":      d.model,
			"input":      object{"messages": []object{{"role": "user", "content": append(content, object{"text": r.Prompt})}}},
			"parameters": object{"n": r.Count, "size": "1024*1024", "seed": seed, "watermark": true},
		},
	}, &task)
	if err == nil && task.Output.ID == "" {
		err = fail(Unknown, garbled, errors.New("the reply has no task id"))
	}
	return Progress{Ticket: task.Output.ID, Seed: seed}, err
}

func (d dashScope) Poll(ctx context.Context, ticket string) ([]Image, error) {
	var task dashScopeTask
	if err := d.do(ctx, call{method: http.MethodGet, path: "tasks/" + url.PathEscape(ticket)}, &task); err != nil {
		return nil, asPollError(err)
	}
	switch task.Output.Status {
	case "SUCCEEDED":
		return d.collect(ctx, task.links())
	case "FAILED":
		return nil, d.explain(http.StatusOK, task.Output.apiError)
	case "CANCELED":
		return nil, fail(Refused, stopped, errors.New("the task was cancelled before it ran"))
	case "UNKNOWN":
		return nil, fail(Lost, expired, errors.New("the task is missing or has expired"))
	}
	return nil, nil
}

func (t dashScopeTask) links() (links []string) {
	for _, choice := range t.Output.Choices {
		for _, item := range choice.Message.Content {
			if item.Image != "" {
				links = append(links, item.Image)
			}
		}
	}
	return links
}

// Cancel is refused once the task has begun to run.
func (d dashScope) Cancel(ctx context.Context, ticket string) {
	_ = d.do(ctx, call{method: http.MethodPost, path: "tasks/" + url.PathEscape(ticket) + "/cancel"}, &struct{}{})
}

// probe asks after a task that does not exist, which a valid key is told.
func (d dashScope) probe(ctx context.Context) error {
	return d.do(ctx, call{method: http.MethodGet, path: "tasks/00000000-0000-0000-0000-000000000000"}, &dashScopeTask{})
}

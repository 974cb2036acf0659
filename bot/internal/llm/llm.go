// Package llm has a language model read a message. The model may look things up, but it writes nothing: it returns
// a reading, and the conversation decides what becomes of that.
package llm

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/model"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// MaxTools is how many tools the model is offered. It chooses worse among more, and vendors refuse over 128.
const MaxTools = 15

const (
	maxRounds    = 5
	maxToolCalls = 8
	maxResult    = 12_000
)

//go:embed instructions.md
var instructions string

// Question is a message, with all that the model gets to read it by.
type Question struct {
	Words string
	// Background holds what others wrote. It goes as JSON, so that it stays data.
	Background map[string]any
	Tools      []*action.Definition

	// Spend is asked before each request to the model, which is not made if it fails.
	Spend func(context.Context) error
	// Read runs a reading action.
	Read func(ctx context.Context, name string, input json.RawMessage) (action.Reply[any], error)
	// Check returns a write as it would be made, or a refusal that the model is told of.
	Check func(view.Request) (view.Request, error)
}

// Reading is the writes that the model proposes, in order, or else its answer in words.
type Reading struct {
	Writes []view.Request
	Answer string
}

// Ask returns the model's reading.
func Ask(ctx context.Context, client *model.Client, q Question) (Reading, error) {
	tools, err := declare(q.Tools)
	if err != nil {
		return Reading{}, err
	}
	background, err := json.Marshal(q.Background)
	if err != nil {
		return Reading{}, err
	}
	messages := []model.Message{
		{Role: model.System, Content: instructions},
		{Role: model.User, Content: "<background>" + string(background) + "</background>\n" + q.Words},
	}
	for range maxRounds {
		if err := q.Spend(ctx); err != nil {
			return Reading{}, err
		}
		answer, err := client.Chat(ctx, messages, tools)
		if err != nil || len(answer.ToolCalls) == 0 {
			return Reading{Answer: answer.Content}, err
		}
		writes, results, err := q.useTools(ctx, answer.ToolCalls)
		if err != nil || len(writes) == len(answer.ToolCalls) {
			return Reading{Writes: writes}, err
		}
		messages = append(append(messages, answer), results...)
	}
	return Reading{}, errors.New("the model kept calling tools")
}

func declare(defs []*action.Definition) ([]model.Tool, error) {
	tools := make([]model.Tool, len(defs))
	for i, def := range defs {
		schema, err := jsonschema.ForType(def.Input, nil)
		if err != nil {
			return nil, err
		}
		tools[i] = model.Tool{Name: def.Name, Description: def.Title + ". " + def.Description}
		if tools[i].Parameters, err = json.Marshal(schema); err != nil {
			return nil, err
		}
	}
	return tools, nil
}

// useTools returns the calls that are usable writes, and a result for every call.
func (q Question) useTools(ctx context.Context, calls []model.ToolCall) (writes []view.Request, results []model.Message, err error) {
	if len(calls) > maxToolCalls {
		return nil, nil, fmt.Errorf("the model asked for %d tools at once", len(calls))
	}
	for _, call := range calls {
		write, result, err := q.useTool(ctx, call.Function)
		if problem := action.Refusal(err); problem != nil {
			result = problem.Message
		} else if err != nil {
			return nil, nil, err
		} else if write.Action != "" {
			writes = append(writes, write)
		}
		results = append(results, model.Message{Role: model.ToolResult, ToolCallID: call.ID, Content: result})
	}
	return writes, results, nil
}

func (q Question) useTool(ctx context.Context, call model.Function) (write view.Request, result string, err error) {
	i := slices.IndexFunc(q.Tools, func(def *action.Definition) bool { return def.Name == call.Name })
	if i < 0 {
		return write, "", action.NotFound("没有这个工具，或这位用户无权使用。")
	}
	if q.Tools[i].Reads {
		reply, err := q.Read(ctx, call.Name, json.RawMessage(call.Arguments))
		if err != nil {
			return write, "", err
		}
		found, err := json.Marshal(reply.Result)
		return write, reply.Summary + "\n" + view.Clip(string(found), maxResult), err
	}
	var fields view.Input
	if err := json.Unmarshal([]byte(call.Arguments), &fields); err != nil {
		return write, "", action.Invalid("参数不是 JSON 对象。")
	}
	write = view.NewRequest(call.Name, nil)
	for _, field := range q.Tools[i].Fields() { // What the action does not take is dropped, and so cannot ride along unseen.
		write = write.With(field.Name, fields[field.Name])
	}
	write, err = q.Check(write)
	return write, "Not made yet. Call all of the writes again, together, with no read among them.", err
}

package mcp

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/chain"
	"github.com/lingxi-zaowu/lingxi/backend/agent/idea"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

// keyArgument stands in for the Idempotency-Key header, since a host fixes its headers when it connects.
const keyArgument = "idempotency_key"

// work is what a tool does with its tidied arguments.
type work func(context.Context, action.Request, json.RawMessage) (action.Reply[any], error)

func (s server) addTools(protocol *sdk.Server) {
	all, err := team.FindToolSet(team.WidestToolSet)
	if err != nil {
		panic(err)
	}
	for _, name := range all.Actions {
		def, err := s.backend.Runner.Lookup(name)
		if err != nil {
			panic(err) // A tool set names an action that is not in the catalogue.
		}
		s.addTool(protocol, actionTool(def), func(ctx context.Context, req action.Request, in json.RawMessage) (action.Reply[any], error) {
			return s.backend.Runner.Do(ctx, name, req, in)
		})
	}
	s.addTool(protocol, newTool(importSpec, reflect.TypeFor[importInput]()), s.importFile)
}

func actionTool(def *action.Definition) *sdk.Tool {
	tool := newTool(def.Spec, def.Input)
	switch {
	case def.HighRisk:
		tool.Description += " A person must confirm it before anything changes."
	case !def.Reads:
		tool.InputSchema.(*jsonschema.Schema).Properties[keyArgument] = &jsonschema.Schema{
			Type: "string", Description: "Any new text, to repeat a call on purpose.",
		}
	}
	return tool
}

// additive names the writes that only add. Any other may replace a value or close something, which MCP calls destructive.
var additive = []string{
	importTool, inspiration.Create.Name, asset.AttachReferences.Name, project.Create.Name, project.StartAt.Name,
	concept.Generate.Name, concept.Vary.Name, concept.Add.Name, modeling.Deliver.Name,
	modeling.Remark.Name, quote.Record.Name, sample.CreateTask.Name, sample.AddPhotos.Name,
	revision.Record.Name, link.Create.Name, idea.Create.Name, idea.Reply.Name, idea.Feedback.Name,
	plan.Create.Name, plan.AddStep.Name, chain.Create.Name,
}

// outward names the tools that reach beyond the studio: they fetch an address, or ask a model or a node.
var outward = []string{
	importTool, inspiration.Create.Name, inspiration.Update.Name, concept.Generate.Name, concept.Vary.Name, concept.RetryGeneration.Name,
	chain.Create.Name,
}

func newTool(spec action.Spec, input reflect.Type) *sdk.Tool {
	arguments := wire.InputSchema(input)
	// Models garble nested input, and no action requires any.
	maps.DeleteFunc(arguments.Properties, func(_ string, p *jsonschema.Schema) bool { return cmp.Or(p.Items, p).Type == "object" })
	arguments.PropertyOrder = slices.DeleteFunc(arguments.PropertyOrder, func(name string) bool { return arguments.Properties[name] == nil })
	return &sdk.Tool{
		Name: spec.Name, Title: spec.Title, Description: spec.Description,
		InputSchema: arguments, OutputSchema: answerSchema,
		// No write claims to be idempotent: the guard against repeats lasts only ten minutes.
		Annotations: &sdk.ToolAnnotations{
			ReadOnlyHint: spec.Reads, IdempotentHint: spec.Reads,
			DestructiveHint: new(!spec.Reads && !slices.Contains(additive, spec.Name)),
			OpenWorldHint:   new(slices.Contains(outward, spec.Name)),
		},
	}
}

func (s server) addTool(protocol *sdk.Server, tool *sdk.Tool, do work) {
	protocol.AddTool(tool, func(ctx context.Context, call *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		conn := connectionOf(ctx)
		req := conn.request()
		var input json.RawMessage
		input, req.Key = tidyArguments(tool.InputSchema.(*jsonschema.Schema), call.Params.Arguments)
		reply, err := do(ctx, req, input)
		if err != nil {
			return conn.result(s.refusal(conn, wire.Explain(ctx, s.log, tool.Name, err)))
		}
		result, err := conn.result(conn.answer(reply))
		if err == nil && tool.Annotations.ReadOnlyHint {
			result.Content = append(result.Content, s.previews(ctx, conn.actor, reply.Result)...)
		}
		return result, err
	})
}

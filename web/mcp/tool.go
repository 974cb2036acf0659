package mcp

import (
	"context"
	"encoding/json"
	"reflect"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/idea"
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

// importTool is the one tool that is no action, because files come in outside the runner. Every tool set has it.
const importTool = "import_asset"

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
	fetch := newTool(action.Spec{
		Name: importTool, Title: "从网址导入图片",
		Description: "Store the picture at a public address. Give the id that comes back to any tool that takes assets.",
	}, reflect.TypeFor[wire.ImportInput](), reflect.TypeFor[asset.Asset]())
	s.addTool(protocol, fetch, func(ctx context.Context, req action.Request, in json.RawMessage) (action.Reply[any], error) {
		return wire.Import(ctx, s.backend.Files, req, in)
	})
}

func actionTool(def *action.Definition) *sdk.Tool {
	tool := newTool(def.Spec, def.Input, def.Result)
	switch {
	case def.HighRisk:
		tool.Description += " A person must confirm it before anything changes."
	case !def.Reads:
		tool.InputSchema.(*jsonschema.Schema).Properties[keyArgument] = &jsonschema.Schema{
			Type: "string", Description: "Leave out, unless the person wants an identical call done again: then any new text.",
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
}

// outward names the tools that reach beyond the studio: they fetch an address, or send a prompt to an image provider.
var outward = []string{
	importTool, inspiration.Create.Name, inspiration.Update.Name, concept.Generate.Name, concept.Vary.Name,
}

func newTool(spec action.Spec, input, result reflect.Type) *sdk.Tool {
	return &sdk.Tool{
		Name: spec.Name, Title: spec.Title, Description: spec.Description,
		InputSchema: wire.InputSchema(input), OutputSchema: answerSchema(result),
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
		if !conn.has(tool.Name) && tool.Name != importTool {
			return refusal(action.Forbidden("这个连接的工具集里没有 %s。请用 %s 发页面给本人处理，"+
				"或请管理员在 MCP 地址后加上 ?tools=%s。", tool.Name, link.Create.Name, team.WidestToolSet)).result()
		}
		req := conn.request()
		var input json.RawMessage
		input, req.Key = tidyArguments(tool.InputSchema.(*jsonschema.Schema), call.Params.Arguments)
		reply, err := do(ctx, req, input)
		if err != nil {
			return refusal(wire.Explain(ctx, s.log, tool.Name, err)).result()
		}
		return conn.answer(reply).result()
	})
}

// listOfferedTools cuts the list of tools down to those that the connection asked for and its token permits.
func listOfferedTools(next sdk.MethodHandler) sdk.MethodHandler {
	return func(ctx context.Context, method string, req sdk.Request) (sdk.Result, error) {
		result, err := next(ctx, method, req)
		if list, ok := result.(*sdk.ListToolsResult); ok && err == nil {
			conn := connectionOf(ctx)
			list.Tools = slices.DeleteFunc(slices.Clone(list.Tools), func(tool *sdk.Tool) bool { return !conn.offers(tool) })
		}
		return result, err
	}
}

func (c connection) offers(tool *sdk.Tool) bool {
	if tool.Name == importTool {
		return c.actor.Token.PermitsWrites() == nil
	}
	return c.has(tool.Name) && c.actor.Token.Permits(action.Spec{Name: tool.Name, Reads: tool.Annotations.ReadOnlyHint}) == nil
}

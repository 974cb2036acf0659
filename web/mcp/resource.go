package mcp

import (
	"context"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

const (
	projectsURI = "lingxi://projects"
	jsonType    = "application/json"
)

// reader returns a resource as the actor may see it. The path is what follows projectsURI.
type reader func(ctx context.Context, actor action.Actor, path []string) (any, error)

func (s server) addResources(protocol *sdk.Server) {
	runner := s.backend.Runner
	protocol.AddResource(&sdk.Resource{
		URI: projectsURI, Name: "projects", Title: "进行中的项目", MIMEType: jsonType,
		Description: "The first page of open projects, late ones first.",
	}, s.serve(func(ctx context.Context, actor action.Actor, _ []string) (any, error) {
		return board.List.Read(ctx, runner, actor, board.ListInput{Open: true})
	}))
	template := func(path, name, title, description string, read reader) {
		protocol.AddResourceTemplate(&sdk.ResourceTemplate{
			URITemplate: projectsURI + path, Name: name, Title: title, Description: description, MIMEType: jsonType,
		}, s.serve(read))
	}
	template("/{project}", "project", "项目详情", "A project with all of its records, by a code such as P-12.",
		func(ctx context.Context, actor action.Actor, path []string) (any, error) {
			return project.GetStatus.Read(ctx, runner, actor, product.Input{Project: path[0]})
		})
	template("/{project}/concepts", "concepts", "方案图", "A project's concept images and generation tasks.",
		func(ctx context.Context, actor action.Actor, path []string) (any, error) {
			return concept.List.Read(ctx, runner, actor, concept.ListInput{Input: product.Input{Project: path[0]}})
		})
	template("/{project}/samples/{task}/rounds/{round}", "sample-round", "打样轮次",
		"One round of a sample task, such as round 2 of S-3, with the task's revisions.", s.readRound)
}

type sampleRound struct {
	Task      string             `json:"task"`
	Factory   product.Factory    `json:"factory"`
	Round     product.Round      `json:"round"`
	Revisions []product.Revision `json:"revisions"`
}

func (s server) readRound(ctx context.Context, actor action.Actor, path []string) (any, error) {
	status, err := project.GetStatus.Read(ctx, s.backend.Runner, actor, product.Input{Project: path[0]})
	if err != nil {
		return nil, err
	}
	kind, id := action.ParseCode(path[2])
	for _, task := range status.Tasks {
		i := slices.IndexFunc(task.Rounds, func(round product.Round) bool { return strconv.Itoa(round.Number) == path[4] })
		if task.ID == kind.Code(id) && i >= 0 {
			return sampleRound{Task: task.ID, Factory: task.Factory, Round: task.Rounds[i], Revisions: task.Revisions}, nil
		}
	}
	return nil, action.NotFound("%s 里没有这一轮打样。请先读 %s/%[1]s，核对打样任务编号和轮次。", status.ID, projectsURI)
}

func (s server) serve(read reader) sdk.ResourceHandler {
	return func(ctx context.Context, req *sdk.ReadResourceRequest) (*sdk.ReadResourceResult, error) {
		uri := req.Params.URI
		path := strings.Split(strings.TrimPrefix(uri, projectsURI+"/"), "/")
		for i := range path {
			path[i], _ = url.PathUnescape(path[i]) // The URI matched its template, so its escapes are sound.
		}
		resource, err := read(ctx, connectionOf(ctx).actor, path)
		if err != nil {
			return nil, s.protocolError(ctx, uri, err)
		}
		text, err := action.MarshalResult(resource)
		return &sdk.ReadResourceResult{Contents: []*sdk.ResourceContents{{URI: uri, MIMEType: jsonType, Text: string(text)}}}, err
	}
}

// protocolError is a refusal of a resource or a prompt, which have no ordinary result to carry one.
func (s server) protocolError(ctx context.Context, what string, err error) error {
	shown := wire.Explain(ctx, s.log, what, err)
	if shown.Code == action.CodeInternal {
		return &jsonrpc.Error{Code: jsonrpc.CodeInternalError, Message: shown.Message}
	}
	return &jsonrpc.Error{Code: jsonrpc.CodeInvalidParams, Message: shown.Message}
}

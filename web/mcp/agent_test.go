package mcp_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/web/api"
)

// site is a studio behind two handlers that take turns, as nodes behind a load balancer do.
type site struct {
	*backendtest.Studio

	t   *testing.T
	url string
}

func newSite(t *testing.T) site {
	s := backendtest.New(t, backend.Config{})
	cfg := api.Config{Backend: s.Backend, Log: slog.New(slog.NewTextHandler(t.Output(), nil))}
	nodes := []http.Handler{api.New(cfg), api.New(cfg)}
	var turn atomic.Uint32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { nodes[turn.Add(1)%2].ServeHTTP(w, r) }))
	t.Cleanup(server.Close)
	return site{s, t, server.URL}
}

func agentOf(owner action.Actor) team.TokenInput {
	return team.TokenInput{User: owner.Name, Agent: "hermes"}
}

// agent is the SDK's own client. It checks every result against the tool's output schema.
type agent struct {
	*sdk.ClientSession

	t     *testing.T
	tools []*sdk.Tool
}

func (s site) connect(token team.TokenInput, query string) agent {
	s.t.Helper()
	client := &http.Client{Transport: backendtest.Bearer(s.Token(token))}
	return connect(s.t, &sdk.StreamableClientTransport{Endpoint: s.url + "/mcp" + query, HTTPClient: client})
}

func connect(t *testing.T, transport sdk.Transport) agent {
	t.Helper()
	session, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(t.Context(), transport, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = session.Close() })
	list, err := session.ListTools(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return agent{session, t, list.Tools}
}

func (a agent) tool(name string) *sdk.Tool {
	if i := slices.IndexFunc(a.tools, func(tool *sdk.Tool) bool { return tool.Name == name }); i >= 0 {
		return a.tools[i]
	}
	return nil
}

type answer struct {
	Status, Summary string
	Result          map[string]any
	Next            []action.Step
	Confirmation    action.Confirmation
	Error           action.Error

	words   string
	content []sdk.Content
}

// call makes a call that must come back as an ordinary result with the given status.
func (a agent) call(status, name, arguments string, args ...any) answer {
	a.t.Helper()
	result, err := a.CallTool(a.t.Context(), &sdk.CallToolParams{Name: name, Arguments: json.RawMessage(fmt.Sprintf(arguments, args...))})
	if err != nil {
		a.t.Fatalf("%s: %v", name, err)
	}
	got := convert[answer](a.t, result.StructuredContent)
	got.words = result.Content[0].(*sdk.TextContent).Text
	got.content = result.Content
	if result.IsError || status != "" && got.Status != status {
		a.t.Fatalf("%s gave %q, want %s", name, got.words, status)
	}
	if tool := a.tool(name); tool != nil {
		schema, err := convert[*jsonschema.Schema](a.t, tool.OutputSchema).Resolve(nil)
		if err == nil {
			err = schema.Validate(result.StructuredContent)
		}
		if err != nil {
			a.t.Errorf("%s breaks its output schema: %v", name, err)
		}
	}
	return got
}

func convert[T any](t *testing.T, from any) (to T) {
	t.Helper()
	raw, err := json.Marshal(from)
	if err == nil {
		err = json.Unmarshal(raw, &to)
	}
	if err != nil {
		t.Fatal(err)
	}
	return to
}

func (s site) confirm(person action.Actor, question action.Confirmation) {
	s.t.Helper()
	backendtest.Do(s.Studio, person, action.Confirm, action.ConfirmationInput{Confirmation: question.ID})
}
